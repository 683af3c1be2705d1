import { byDistance, distance } from '../../geometry/point.ts';
import type { Amount } from '../../model/basics.ts';
import type { Device } from '../../model/level.ts';
import { nodesOf } from '../../model/tree.ts';
import { metres } from '../../model/wording.ts';
import type { Space } from '../../space/types.ts';
import { claimDevice } from '../../vocabulary/actions/errands.ts';
import { lengthOf } from '../route/quest.ts';
import type { Pose } from '../watch/pose.ts';
import type { Round } from '../watch/rounds.ts';
import type { Note } from './types.ts';

/** Seconds. A player who has been noticed is long gone, or has stopped the man, by then. */
const IN_TIME = 15;
/** Metres within which he can use a device. */
const ARM_LENGTH = 1.5;

/** How far his trees let him go for a device. It is `undefined` if they never do. */
function rangeOf({ guard, tuning }: Pose): number | undefined {
  const calls = Object.values(guard.archetype.trees)
    .flatMap(({ root }) => nodesOf(root))
    .flatMap(({ call }) => (call?.name === claimDevice.name ? call : []));
  const ranges = calls.map(({ args }) => tuning.amount(args.range as Amount));
  return ranges.length > 0 ? Math.max(...ranges) : undefined;
}

function secondsToRun({ guard, tuning, at }: Pose, device: Device, space: Space): number {
  const { movement } = guard.archetype;
  const { points, arrives } = space.routes(movement).find(at, device.at, ARM_LENGTH);
  if (!arrives || (movement.fixed && points.length > 0)) return Number.POSITIVE_INFINITY;
  const speed = tuning.amount(movement.speeds.run ?? guard.mission.pack.gaits.run.speed);
  return lengthOf([at, ...points]) / speed;
}

function whyUnused(device: Device, rounds: readonly Round[], space: Space): string | undefined {
  const zone = space.zoneAt(device.at);
  const keepers = rounds
    .filter(({ guard }) => guard.zone === zone)
    .flatMap(({ poses }) => byDistance(poses, device.at).slice(0, 1))
    .filter((pose) => rangeOf(pose) !== undefined);
  const [nearest] = byDistance(keepers, device.at);
  if (!nearest) return `no guard who uses devices is posted in its zone, ${zone}`;

  const near = keepers.filter((pose) => distance(pose.at, device.at) <= (rangeOf(pose) ?? 0));
  if (near.length === 0) {
    const gap = metres(Math.round(distance(nearest.at, device.at)));
    return `${nearest.id} comes nearest, at ${gap}, and goes only ${metres(rangeOf(nearest) ?? 0)} for one`;
  }
  let quickest = { id: '', seconds: Number.POSITIVE_INFINITY };
  for (const pose of byDistance(near, device.at)) {
    const seconds = secondsToRun(pose, device, space);
    if (seconds <= IN_TIME) return undefined;
    if (seconds < quickest.seconds) quickest = { id: pose.id, seconds };
  }
  if (!quickest.id) return 'nobody near it has a way to walk there';
  return `${quickest.id} is quickest, and needs ${Math.round(quickest.seconds)} s at a run`;
}

export function noteDevice(device: Device, rounds: readonly Round[], space: Space): Note[] {
  const why = whyUnused(device, rounds, space);
  if (!why) return [];
  const message = `Nobody can reach the ${device.kind} ${device.id} in time: ${why}.`;
  return [{ kind: 'device-out-of-reach', about: device.id, at: device.at, message }];
}
