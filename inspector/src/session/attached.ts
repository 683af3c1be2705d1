import type { Focus, Frame } from '../../../src/inspect/frame.ts';
import type { FromPage } from '../../../src/inspect/messages.ts';
import type { Input } from '../../../src/model/inputs.ts';
import type { Level } from '../../../src/model/level.ts';
import type { Pack } from '../../../src/model/pack.ts';
import { Journal } from './journal.ts';
import { Recollection } from './recollection.ts';
import { Reel } from './reel.ts';
import type { Edition, Happenings, Session } from './session.ts';

/** Of the frames that a game sends, one in so many ticks is kept, and any that holds an event. */
const KEPT_SPACING = 6;
/** Roughly what a frame holds on to, for each character of the message that brought it. */
const BYTES_PER_CHARACTER = 2;

interface Kept {
  tick: number;
  frame: Frame;
  bytes: number;
}

/** Somebody's running game. It cannot be stopped or rewound, so its past is the frames it sent. */
export class AttachedGame implements Session {
  readonly journal = new Journal();
  readonly recollection = new Recollection();
  pack: Pack;
  level: Level;
  tick = 0;
  private latest?: Frame;
  private kept?: Reel<Kept>;
  private focus = '';
  private readonly send: (message: FromPage) => void;

  constructor({ pack, level }: Edition, send: (message: FromPage) => void) {
    this.pack = pack;
    this.level = level;
    this.send = send;
  }

  get first(): number {
    return this.kept?.oldest.tick ?? 0;
  }

  get last(): number {
    return this.latest?.tick ?? 0;
  }

  /** `size` is the length of the message. While `following`, the view keeps up with the game. */
  receive(frame: Frame, { events, traces }: Happenings, size: number, following: boolean): void {
    if (!this.kept || (following && this.tick === this.last)) this.tick = frame.tick;
    this.latest = frame;
    this.journal.note(events);
    this.journal.meet(frame.guards, frame.tick);
    for (const trace of traces) this.recollection.note(trace);
    for (const event of events) {
      if (event.type === 'guard-left') this.recollection.forget(event.guard);
    }

    const kept = { tick: frame.tick, frame, bytes: size * BYTES_PER_CHARACTER };
    this.kept ??= new Reel(kept);
    if (events.length === 0 && frame.tick - this.kept.newest.tick < KEPT_SPACING) return;
    this.kept.add(kept);
    this.journal.forgetBefore(this.first);
    this.seek(this.tick);
  }

  frame(focus: Focus): Frame | undefined {
    const wanted = JSON.stringify(focus);
    if (wanted !== this.focus) this.send({ type: 'focus', focus });
    this.focus = wanted;
    return this.tick === this.last ? this.latest : this.kept?.at(this.tick).frame;
  }

  /** The game has taken up an edit, or has come back and must be told the focus again. */
  reload({ pack, level }: Edition): void {
    this.pack = pack;
    this.level = level;
    this.focus = '';
  }

  step(): Happenings {
    this.seek(this.tick + 1);
    return { events: [], traces: [] };
  }

  seek(tick: number): void {
    this.tick = Math.min(this.last, Math.max(this.first, Math.round(tick)));
  }

  apply(input: Input): void {
    this.send({ type: 'input', input });
  }
}
