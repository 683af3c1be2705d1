import { byDistance, type Point } from '../geometry/point.ts';
import type { Situation } from '../mind/chart/situation.ts';
import type { Thinker } from '../mind/host.ts';
import type { Mind, SavedMind } from '../mind/mind.ts';
import type { Archetype } from '../model/archetype.ts';
import type { Awareness, Gait, Health, Json } from '../model/basics.ts';
import { GAITS } from '../model/basics.ts';
import { copy } from '../model/copy.ts';
import type { EventFields } from '../model/events.ts';
import { Expect } from '../model/expect.ts';
import type { Facts } from '../model/facts.ts';
import type { PlacedGuard } from '../model/level.ts';
import type { Stimulus } from '../model/stimulus.ts';
import type { Tuning } from '../model/tuning.ts';
import type { Interest, Mark } from '../model/views.ts';
import type { Place } from '../model/vocabulary.ts';
import type { Profile } from '../senses/profile.ts';
import type { Observer } from '../senses/sense.ts';
import type { Space, Walker } from '../space/types.ts';
import { releaseClaims } from './claims.ts';
import type { GuardState } from './guard-state.ts';
import { healthChanged } from './health.ts';
import type { Mission } from './mission.ts';
import { drawFrom, streamFor } from './random.ts';
import { withReason } from './reasons.ts';
import { canAnswer, passWord } from './response/word.ts';

const WALK = new Expect("guard.walkTo([4, 3], { gait: 'run', within: 1 })");
const TURN = new Expect('guard.turnTo(90)');
const TELL = new Expect("guard.tell(other, 'told', 'he called out')");
const REMEMBER = new Expect("guard.remember('rounds', 3)");
const TARGET = new Expect("guard.setTarget({ kind: 'door', at: [4, 3, 0] })");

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
  /** Those at his post, his `awareness`, and any that his states have as tags. */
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

  get tick(): number {
    return this.mission.tick;
  }

  get interest(): Readonly<Interest> | undefined {
    return this.state.interest;
  }

  /** Returns the id of the order, which replaces any that he had. */
  walkTo(to: Point, { gait = 'walk', within = 0 }: { gait?: Gait; within?: number } = {}): number {
    WALK.point(to, 'The goal');
    WALK.oneOf(gait, 'gait', GAITS);
    WALK.number(within, 'within');
    const { speeds, turnRate } = this.archetype.movement;
    const speed = this.tuning.amount(speeds[gait] ?? this.mission.pack.gaits[gait].speed);
    this.beforeOrder();
    return this.walker.walk({ to, within, gait, speed, turnRate: this.tuning.amount(turnRate) });
  }

  /** The same for a turn, at so many degrees a second. */
  turnTo(
    facing: number,
    rate: number = this.tuning.amount(this.archetype.movement.turnRate),
  ): number {
    TURN.number(facing, 'The facing');
    TURN.number(rate, 'The rate');
    this.beforeOrder();
    return this.walker.turn(facing, rate);
  }

  /** Whether an order succeeded, or `undefined` while it is open. One that was replaced has failed. */
  resultOf(order: number): boolean | undefined {
    const { walker } = this;
    if (walker.order !== order) return false;
    return walker.outcome === 'open' ? undefined : walker.outcome === 'arrived';
  }

  cancel(order: number | undefined): void {
    if (order !== undefined && this.resultOf(order) === undefined) this.walker.halt();
  }

  /** The others who are on their feet, nearest first. */
  comrades(within = Number.POSITIVE_INFINITY): Guard[] {
    const near = this.mission.motion.near(this.at, within);
    return byDistance(
      near.filter((other) => other !== this && other.isAble),
      this.at,
    );
  }

  /** Passes word without a sound, if the other's chart is listening for that event. */
  tell(other: Guard, event: string, because: string): boolean {
    TELL.that(other instanceof Guard, 'The first argument', 'a guard', other);
    TELL.text(event, 'The event');
    TELL.that(typeof because === 'string', 'The reason', 'text', because);
    if (!canAnswer(other, event)) return false;
    passWord(this, other, event, because);
    return true;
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
    if (value !== undefined) REMEMBER.plain(value, 'What he remembers');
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
    if (target) TARGET.plain(target, 'The target');
    this.state.target = target && { ...target, at: TARGET.point(target.at) };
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
    let facts = this.space.withFact(ground, 'awareness', this.awareness);
    for (const tag of this.mind.chart.situation.tags) {
      if (Object.hasOwn(this.mission.pack.facts, tag))
        facts = this.space.withFact(facts, tag, true);
    }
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
    this.readFacts();
    if (before.awareness !== this.awareness) {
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

  /** Another branch of a tree may be waiting on the order that a new one replaces. */
  private beforeOrder(): void {
    if (this.walker.outcome === 'open') this.mind.stir('order');
  }
}
