import { ahead } from '../../geometry/point.ts';
import { toSeconds, toTicks } from '../../model/time.ts';
import { metres, rounded } from '../../model/wording.ts';
import { formatPoint } from '../../scenario/format.ts';
import { type SightSettings, sightLimits } from '../../senses/sight.ts';
import { tidied } from '../route/landmarks.ts';
import type { Pose } from '../watch/pose.ts';
import type { Round } from '../watch/rounds.ts';
import type { Note } from './types.ts';

const LONG_LOOK = toTicks(3);
/** Metres. A wall further off leaves room to be seen in front of it. */
const NOSE_TO_WALL = 2;
const PACE = 0.25;
/** Shares of half his arc, either side of his facing, along which he must be blocked. */
const GLANCES = [-0.6, -0.3, 0, 0.3, 0.6];

/** What is just in front of him, and how far off, if it fills the middle of his view. */
function obstacleBefore(pose: Pose): { name: string; gap: number } | undefined {
  const { guard, at, facing, space, tuning } = pose;
  const fitted = guard.profile.senseNamed('sight');
  if (!fitted || !pose.isAble) return undefined;
  const { arc } = sightLimits(tuning.resolve(fitted.args) as SightSettings, pose.facts);
  const isHemmedIn = GLANCES.every((share) =>
    space.sightBlocker(at, ahead(at, facing + (share * arc) / 2, 2 * NOSE_TO_WALL)),
  );
  for (let gap = PACE; isHemmedIn && gap <= NOSE_TO_WALL; gap += PACE) {
    const name = space.sightBlocker(at, ahead(at, facing, gap + 0.01));
    if (name) return { name, gap };
  }
  return undefined;
}

export function noteStaring({ guard, poses, legs }: Round): Note[] {
  const looks = legs.filter(({ from, to }) => to - from >= LONG_LOOK);
  for (const { from, to, pose: index } of looks.sort((a, b) => b.to - b.from - (a.to - a.from))) {
    const pose = poses[index] as Pose;
    const obstacle = obstacleBefore(pose);
    if (!obstacle) continue;
    const isLasting = legs.at(-1)?.to === to;
    const howLong = isLasting ? '' : ` for ${rounded(toSeconds(to - from))} s`;
    const message =
      `${guard.id} stares at ${obstacle.name} within ${metres(obstacle.gap)}${howLong}, ` +
      `from ${formatPoint(pose.at)} facing ${Math.round(pose.facing)}°.`;
    return [{ kind: 'stares-at-wall', about: guard.id, at: tidied(pose.at), message }];
  }
  return [];
}
