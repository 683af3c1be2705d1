import mistreevous from 'mistreevous';
import { createActor, createMachine } from 'xstate';
import { creep, type Spot, TICK, type Town } from '../scenes/town.ts';
import { GUARD } from './figures.ts';

const { BehaviourTree, State } = mistreevous;

const chart = createMachine({
  initial: 'unaware',
  states: {
    unaware: { on: { seen: 'curious' } },
    curious: { on: { confirmed: 'alerted', finished: 'unaware' } },
    alerted: { on: { identified: 'combat', finished: 'unaware' } },
    combat: { on: { finished: 'unaware' } },
  },
});

const TREE = `root {
  selector {
    sequence {
      condition [is, "combat"]
      action [goToInterest]
      action [attack]
      action [finish]
    }
    sequence {
      condition [is, "alerted"]
      action [shout]
      action [goToInterest]
      wait [${GUARD.lookAbout * 1000}]
      action [finish]
    }
    sequence {
      condition [is, "curious"]
      action [goToInterest]
      wait [${GUARD.lookAbout * 1000}]
      action [finish]
    }
    sequence {
      action [goToWaypoint]
      action [passWaypoint]
    }
  }
}`;

/** An actor and a tree for each guard. The chart hears only of changes, as a careful user would have it. */
class Guard {
  [name: string]: unknown;
  private readonly loop: Spot[];
  private readonly actor = createActor(chart);
  private readonly tree = new BehaviourTree(TREE, this, { getDeltaTime: () => TICK });
  private state: unknown = 'unaware';
  private x: number;
  private y: number;
  private aheadX = 1;
  private aheadY = 0;
  private waypoint = 0;
  private interest: Spot | undefined;
  private seenFor = 0;

  constructor(loop: Spot[]) {
    this.loop = loop;
    [this.x, this.y] = loop[0] as Spot;
    this.actor.subscribe((snapshot) => {
      this.state = snapshot.value;
    });
    this.actor.start();
  }

  update(intruders: Spot[]): void {
    let seen: Spot | undefined;
    for (const intruder of intruders) if (this.sees(intruder)) seen = intruder;
    this.seenFor = seen ? this.seenFor + 1 : 0;
    this.interest = seen ?? this.interest;
    if (this.seenFor === 1) this.actor.send({ type: 'seen' });
    if (this.seenFor === 180) this.actor.send({ type: 'confirmed' });
    if (this.seenFor === 360) this.actor.send({ type: 'identified' });
    this.tree.step();
  }

  is(state: string): boolean {
    return this.state === state;
  }

  goToWaypoint(): mistreevous.State {
    // A `while` guard would say this in the tree, but costs more on every step.
    return this.state === 'unaware' ? this.goTo(this.loop[this.waypoint]) : State.FAILED;
  }

  goToInterest(): mistreevous.State {
    return this.goTo(this.interest);
  }

  passWaypoint(): mistreevous.State {
    this.waypoint = (this.waypoint + 1) % this.loop.length;
    return State.SUCCEEDED;
  }

  finish(): mistreevous.State {
    this.actor.send({ type: 'finished' });
    return State.SUCCEEDED;
  }

  shout(): mistreevous.State {
    return State.SUCCEEDED;
  }

  attack(): mistreevous.State {
    return State.SUCCEEDED;
  }

  private sees(at: Spot): boolean {
    const dx = at[0] - this.x;
    const dy = at[1] - this.y;
    const squared = dx * dx + dy * dy;
    if (squared > GUARD.range ** 2) return false;
    return dx * this.aheadX + dy * this.aheadY >= Math.sqrt(squared) * Math.cos(GUARD.arc / 2);
  }

  private goTo(to: Spot | undefined): mistreevous.State {
    if (!to) return State.FAILED;
    const dx = to[0] - this.x;
    const dy = to[1] - this.y;
    const gap = Math.sqrt(dx * dx + dy * dy);
    const step = GUARD.speed * TICK;
    if (gap <= step) return State.SUCCEEDED;
    this.aheadX = dx / gap;
    this.aheadY = dy / gap;
    this.x += this.aheadX * step;
    this.y += this.aheadY * step;
    return State.RUNNING;
  }
}

/** Returns its tick. It has no line of sight, hearing, paths or avoidance. */
export function handWired({ loops, hideouts }: Town): () => void {
  const guards = loops.map((loop) => new Guard(loop));
  let tick = 0;
  return () => {
    tick += 1;
    const intruders = hideouts.map((hideout) => creep(hideout, tick));
    for (const guard of guards) guard.update(intruders);
  };
}
