import { type Focus, type Frame, takeFrame } from '../../../src/inspect/frame.ts';
import type { WorldEvent } from '../../../src/model/events.ts';
import type { Input } from '../../../src/model/inputs.ts';
import type { Level } from '../../../src/model/level.ts';
import type { Pack } from '../../../src/model/pack.ts';
import { toTicks } from '../../../src/model/time.ts';
import type { Trace } from '../../../src/model/views.ts';
import { record } from '../../../src/scenario/record.ts';
import type { Recording } from '../../../src/scenario/recording.ts';
import type { World } from '../../../src/world/api.ts';
import { type Command, Commands, perform } from './commands.ts';
import type { Driver, OpenDriver } from './drivers.ts';
import { Journal } from './journal.ts';
import { Recollection } from './recollection.ts';
import { Reel } from './reel.ts';
import type { Edition, Happenings, Session } from './session.ts';

/** A jump replays at most this many ticks. */
const KEYFRAME_SPACING = toTicks(3);
/** Roughly what an event or a trace holds on to. */
const BYTES_PER_HAPPENING = 200;

/** A moment from which the world can be played again. That tick's commands come after it. */
interface Keyframe {
  tick: number;
  edition: Edition;
  /** As JSON, which is compact and has a size. Left out at the very start. */
  save?: string;
  traces: Trace[];
  bytes: number;
}

/** A world that runs in the page. Its past is saves, and the commands given between them. */
export class Run implements Session {
  readonly journal = new Journal();
  readonly commands = new Commands();
  recollection = new Recollection();
  last: number;
  private driver: Driver;
  private readonly open: OpenDriver;
  private readonly keyframes: Reel<Keyframe>;
  /** The last edit, and the tick at which it was made. */
  private edited?: { edition: Edition; tick: number };
  private traces: Trace[] = [];

  constructor(open: OpenDriver, edition: Edition) {
    this.open = open;
    this.driver = this.listenTo(open(edition));
    this.last = this.tick;
    this.keyframes = new Reel<Keyframe>({ tick: this.tick, edition, traces: [], bytes: 0 });
    this.journal.meet(this.world.guards(), this.tick);
  }

  get world(): World {
    return this.driver.world;
  }

  get pack(): Pack {
    return this.world.pack;
  }

  get level(): Level {
    return this.world.level;
  }

  get tick(): number {
    return this.world.tick;
  }

  get first(): number {
    return this.keyframes.oldest.tick;
  }

  /** The scenario or the recording is over. The world can still be played on. */
  get done(): boolean {
    return this.driver.done;
  }

  frame(focus: Focus): Frame {
    return takeFrame(this.world, focus);
  }

  /** Playing on from before an edit takes the edit along, so the same moves meet the new data. */
  step(): Happenings {
    if (this.edited && this.tick < this.edited.tick) this.edit(this.edited.edition);
    return this.advance();
  }

  seek(wanted: number): void {
    const tick = Math.min(this.last, Math.max(this.first, Math.round(wanted)));
    const keyframe = this.keyframes.at(tick);
    if (tick < this.tick || keyframe.tick > this.tick) {
      this.recollection = new Recollection(keyframe.traces);
      this.driver = this.listenTo(this.reopen(keyframe));
      this.commands.repeat(this.driver);
    }
    while (this.tick < tick) this.advance();
  }

  /** Something new done in the past replaces the future. */
  apply(input: Input): void {
    this.command(input);
    this.commands.forgetAfter(this.tick);
  }

  edit(edition: Edition): void {
    this.command({ type: 'reload', edition });
    this.commands.forgetAfter(this.tick, 'reload');
    this.edited = { edition, tick: this.tick };
  }

  /** Plays everything that is kept, up to a tick, for a recorder. */
  recordUpTo(tick: number): Recording {
    const driver = this.reopen(this.keyframes.oldest);
    const recorder = record(driver.world);
    this.commands.repeat(driver);
    while (driver.world.tick < tick) {
      driver.step();
      this.commands.repeat(driver);
    }
    return recorder.stop();
  }

  private reopen({ edition, save }: Keyframe): Driver {
    return this.open(edition, save === undefined ? undefined : JSON.parse(save));
  }

  private listenTo(driver: Driver): Driver {
    driver.world.debug.onTrace((trace) => {
      this.recollection.note(trace);
      this.traces.push(trace);
    });
    return driver;
  }

  private command(command: Command): void {
    perform(command, this.driver);
    this.commands.add(this.tick, command);
    this.forgetFuture();
  }

  private advance(): Happenings {
    this.traces = [];
    const events = this.driver.step();
    for (const event of events) {
      if (event.type === 'guard-left') this.recollection.forget(event.guard);
    }
    if (this.tick > this.last) this.remember(events);
    this.commands.repeat(this.driver);
    return { events, traces: this.traces };
  }

  private remember(events: WorldEvent[]): void {
    const { tick, pack, level, journal, keyframes } = this;
    this.last = tick;
    journal.note(events);
    if (events.some(({ type }) => type === 'guard-arrived'))
      journal.meet(this.world.guards(), tick);
    if (tick - keyframes.newest.tick < KEYFRAME_SPACING) return;

    const save = JSON.stringify(this.driver.save());
    const traces = this.recollection.all();
    const happenings = traces.length + journal.between(keyframes.newest.tick, tick).length;
    const bytes = save.length + happenings * BYTES_PER_HAPPENING;
    keyframes.add({ tick, edition: { pack, level }, save, traces, bytes });
    journal.forgetBefore(this.first);
    this.commands.forgetBefore(this.first);
  }

  private forgetFuture(): void {
    if (this.tick === this.last) return;
    this.last = this.tick;
    this.keyframes.forgetAfter(this.tick);
    this.journal.forgetAfter(this.tick);
  }
}
