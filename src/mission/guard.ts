import type { Point } from '../geometry/point.ts';
import type { Situation } from '../mind/chart/situation.ts';
import type { Thinker } from '../mind/host.ts';
import type { Mind, SavedMind } from '../mind/mind.ts';
import type { Archetype } from '../model/archetype.ts';
import type { Awareness, Health, Json } from '../model/basics.ts';
import { copy } from '../model/copy.ts';
import type { Cause, EventFields } from '../model/events.ts';
import type { Facts } from '../model/facts.ts';
import type { PlacedGuard } from '../model/level.ts';
import type { Stimulus } from '../model/stimulus.ts';
import type { Tuning } from '../model/tuning.ts';
import type { Interest, Mark } from '../model/views.ts';
import type { Place } from '../model/vocabulary.ts';
import type { Profile } from '../senses/profile.ts';
import type { Observer } from '../senses/sense.ts';
import type { Track } from '../senses/track.ts';
import type { Space, Walker } from '../space/types.ts';
import { releaseClaims } from './claims.ts';
import { healthChanged } from './health.ts';
import type { Mission } from './mission.ts';
import { drawFrom, streamFor } from './random.ts';
import { withReason } from './reasons.ts';

/** What a guard carries in his head, besides his chart and trees. */
export interface GuardState {
  memory: Record<string, Json>;
  tracks: Track[];
  /** Each ends with the tree of the state that made it. */
  claims: { key: string; state?: string }[];
  /** Incidents that he has reacted to. */
  known: number[];
  /** The next point of his route. */
  waypoint: number;
  interest?: Interest;
  /** What made him take that interest. */
  reason?: Cause;
  target?: Mark;
  incident?: number;
  /** Places that he has searched on his own account. */
  searched?: string[];
  /** How many posts he has checked on. */
  visits?: number;
  /** A guard who was added in play as his partner. */
  partner?: string;
  /** The post that sent him as a reinforcement. */
  sentBy?: string;
  /** The id of his last transition event, which whatever he does next follows from. */
  lastTransition?: number;
  random?: number[];
}

export interface GuardOrigin {
  placed: PlacedGuard;
  serial: number;
  /** Where he starts, if not at his post. */
  at?: Point;
  saved?: { state: GuardState; mind: SavedMind; walker?: Json };
}

/** A guard, as actions and conditions see him. */
export class Guard implements Observer, Thinker {
  readonly id: string;
  readonly serial: number;
  readonly mission: Mission;
  /** What the level says of him. */
  readonly placed: PlacedGuard;
  readonly profile: Profile;
  /** The zone of his post. */
  readonly zone: string;
  readonly state: GuardState;
  readonly walker: Walker<Guard>;
  readonly mind: Mind<Guard>;
  /** Those at his post, and his `awareness`. */
  facts!: Facts;
  /** His numbers under those facts. */
  tuning!: Tuning;

  constructor(mission: Mission, { placed, serial, at = placed.at, saved }: GuardOrigin) {
    this.id = placed.id;
    this.serial = serial;
    this.mission = mission;
    this.placed = placed;
    this.profile = mission.profiles.of(placed);
    this.zone = mission.space.zoneAt(placed.at);

    const { chart, movement } = this.archetype;
    const { keepsTo, keepsOff, fixed } = movement;
    const fresh = { memory: chart.memory, tracks: [], claims: [], known: [], waypoint: 0 };
    this.state = copy(saved?.state ?? fresh);
    this.walker = mission.motion.add({
      owner: this,
      serial,
      at,
      facing: placed.facing,
      terrain: { keepsTo, keepsOff },
      fixed,
      saved: saved?.walker,
    });
    this.mind = mission.minds.add(this, saved?.mind);
    this.readFacts();
  }

  get archetype(): Archetype {
    return this.profile.archetype;
  }

  get space(): Space {
    return this.mission.space;
  }

  get at(): Point {
    return this.walker.at;
  }

  get facing(): number {
    return this.walker.facing;
  }

  get post(): Point {
    return this.placed.at;
  }

  get awareness(): Awareness {
    return this.mind.chart.situation.awareness;
  }

  get health(): Health {
    return this.mind.chart.situation.health;
  }

  /** He is on his feet, with his senses about him. */
  get isAble(): boolean {
    return this.health === 'well' && this.awareness !== 'none';
  }

  get partnerId(): string | undefined {
    return this.placed.partner ?? this.state.partner;
  }

  get partner(): Guard | undefined {
    return this.mission.guard(this.partnerId);
  }

  /** The event that his chart is dealing with. Outside a chart there is none. */
  get stimulus(): Stimulus | undefined {
    return this.mind.chart.stimulus;
  }

  random(): number {
    const draw = drawFrom(this.state.random ?? streamFor(this.mission.state.seed, this.id));
    this.state.random = draw.stream;
    return draw.value;
  }

  /** For an action to return: it fails, and the inspector says why. */
  fails(because: string): false {
    this.mind.excuse = because;
    return false;
  }

  recall(key: string): Json | undefined {
    return Object.hasOwn(this.state.memory, key) ? this.state.memory[key] : undefined;
  }

  /** `undefined` forgets it. */
  remember(key: string, value: Json | undefined): void {
    if (value === undefined) delete this.state.memory[key];
    else this.state.memory[key] = copy(value);
    this.mind.stir('memory');
  }

  setInterest(interest: Interest | undefined): void {
    this.state.interest = interest;
    if (!interest) this.state.reason = undefined;
    this.mind.stir('interest');
  }

  setTarget(target: Mark | undefined): void {
    this.state.target = target;
    this.mind.stir('interest');
  }

  markOf(place: Place): Mark | undefined {
    if (place === 'post') return { kind: 'post', at: this.post, facing: this.placed.facing };
    if (place !== 'partner') return this.state[place];
    const { partner } = this;
    return partner?.isAble ? { kind: 'partner', id: partner.id, at: partner.at } : undefined;
  }

  hasUnmasked(intruder: string): boolean {
    return this.state.tracks.some((track) => track.intruder === intruder && track.unmasked);
  }

  /** Brings `facts` and `tuning` up to date, and says whether they changed. */
  readFacts(): boolean {
    const ground = this.space.groundFactsAt(this.post);
    const facts = this.space.withFact(ground, 'awareness', this.awareness);
    if (facts === this.facts) return false;
    this.facts = facts;
    this.tuning = this.profile.tuningFor(facts, ground);
    return true;
  }

  moved(before: Situation, transition?: EventFields['transition']): void {
    if (transition) {
      const cause =
        before.health === 'well' ? withReason(this, transition.cause) : transition.cause;
      this.state.lastTransition = this.mission.emit('transition', { ...transition, cause });
    }
    if (before.awareness !== this.awareness) {
      this.readFacts();
      for (const track of this.state.tracks) {
        track.announced = false;
        if (this.awareness === 'unaware') Object.assign(track, { gauges: [], unmasked: false });
      }
    }
    if (before.health !== this.health) healthChanged(this, before.health);
  }

  treeClosed(state: string): void {
    releaseClaims(this, (claim) => claim.state === state);
  }
}
