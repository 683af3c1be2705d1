import {
  EntityManager,
  FollowPathBehavior,
  Path,
  State,
  StateMachine,
  Vector3,
  Vehicle,
  Vision,
} from 'yuka';
import { creep, type Spot, TICK, type Town } from '../scenes/town.ts';
import { GUARD } from './figures.ts';

class Guard extends Vehicle {
  readonly vision = new Vision(this);
  readonly mind = new StateMachine<Guard>(this);
  readonly patrol: FollowPathBehavior;
  readonly intruders: Vector3[];
  unseenFor = 0;

  constructor(loop: Spot[], intruders: Vector3[]) {
    super();
    const path = new Path();
    path.loop = true;
    for (const [x, y] of loop) path.add(new Vector3(x, 0, y));
    this.position.copy(path.current());
    this.maxSpeed = GUARD.speed;
    this.patrol = new FollowPathBehavior(path, 0.5);
    this.steering.add(this.patrol);
    this.vision.range = GUARD.range;
    this.vision.fieldOfView = GUARD.arc;
    this.intruders = intruders;
    this.mind.add('patrol', PATROL).add('watch', WATCH).changeTo('patrol');
  }

  seesAnyone(): boolean {
    for (const intruder of this.intruders) if (this.vision.visible(intruder)) return true;
    return false;
  }

  override update(delta: number): this {
    this.mind.update();
    return super.update(delta);
  }
}

class Patrol extends State<Guard> {
  override enter(guard: Guard): void {
    guard.patrol.active = true;
  }

  override execute(guard: Guard): void {
    if (guard.seesAnyone()) guard.mind.changeTo('watch');
  }
}

class Watch extends State<Guard> {
  override enter(guard: Guard): void {
    guard.patrol.active = false;
    guard.velocity.set(0, 0, 0);
    guard.unseenFor = 0;
  }

  override execute(guard: Guard): void {
    guard.unseenFor = guard.seesAnyone() ? 0 : guard.unseenFor + TICK;
    if (guard.unseenFor > GUARD.lookAbout) guard.mind.changeTo('patrol');
  }
}

const PATROL = new Patrol();
const WATCH = new Watch();

/** Returns its tick. It has no line of sight, hearing, paths or avoidance. */
export function yuka({ loops, hideouts }: Town): () => void {
  const intruders = hideouts.map(() => new Vector3());
  const manager = new EntityManager();
  for (const loop of loops) manager.add(new Guard(loop, intruders));
  let tick = 0;
  return () => {
    tick += 1;
    hideouts.forEach((hideout, index) => {
      const [x, y] = creep(hideout, tick);
      intruders[index]?.set(x, 0, y);
    });
    manager.update(TICK);
  };
}
