import { byDistance, distance, isWithin } from '../../geometry/point.ts';
import type { Mission } from '../../mission/mission.ts';
import { soundSubject } from '../../mission/perception/subjects.ts';
import type { Post } from '../../model/level.ts';
import { metres } from '../../model/wording.ts';
import type { Pose } from '../watch/pose.ts';
import { gapToBox, type Round } from '../watch/rounds.ts';
import type { Note } from './types.ts';

/** A guard, and the sound that he makes when he is alerted. */
export interface Crier {
  round: Round;
  cry: string;
}

/** Whether nobody, anywhere on his own round, would hear a guard cry out from his post. */
export function noteLoner(
  { round, cry }: Crier,
  rounds: readonly Round[],
  mission: Mission,
): Note[] {
  const { id, post: at } = round.guard;
  const subject = soundSubject(mission, { sound: cry, at, by: id });
  const reach = mission.profiles.reachTo(subject);
  const hears = (pose: Pose): boolean => {
    const { profile } = pose.guard;
    const ears = profile.senses.filter(({ sense }) => sense.perceives.includes('sound'));
    return pose.isAble && ears.some((ear) => profile.read(ear, pose, subject).verdict.sensed);
  };
  const others = rounds.filter((other) => other !== round);
  const near = others.filter(({ box }) => gapToBox(box, at[0], at[1]) <= reach + 0.001);
  if (others.length === 0 || near.some(({ poses }) => poses.some(hears))) return [];

  const carry = metres(subject.radius ?? 0);
  const message = `The post of ${id} is out of everyone's earshot: his ${cry} carries ${carry} there.`;
  return [{ kind: 'out-of-earshot', about: id, at, message }];
}

/** Whether no guard's cry, from anywhere on his round, carries to a post of reinforcements. */
export function noteFarPost(post: Post, criers: readonly Crier[], mission: Mission): Note[] {
  const cries = criers.flatMap(({ round, cry }) =>
    byDistance(round.poses, post.at)
      .slice(0, 1)
      .map(({ id, at }) => ({ id, at, sound: cry })),
  );
  const [nearest] = byDistance(cries, post.at);
  const carries = cries.some((cry) =>
    isWithin(cry.at, post.at, soundSubject(mission, cry).radius ?? 0),
  );
  if (!nearest || carries) return [];
  const message =
    `The post ${post.id} is out of earshot of every guard: ${nearest.id} comes nearest, ` +
    `at ${metres(Math.round(distance(nearest.at, post.at)))}.`;
  return [{ kind: 'post-out-of-earshot', about: post.id, at: post.at, message }];
}
