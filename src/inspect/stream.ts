import type { WorldEvent } from '../model/events.ts';
import { withPlainCause } from '../model/events.ts';
import type { Level } from '../model/level.ts';
import type { Pack } from '../model/pack.ts';
import type { Trace } from '../model/views.ts';
import type { World } from '../world/api.ts';
import { type Focus, takeFrame } from './frame.ts';
import type { FromGame, ToGame } from './messages.ts';

const MILLISECONDS_PER_FRAME = 33;
/** With this many bytes unsent, frames are skipped until the inspector catches up. */
const MOST_UNSENT = 2 ** 22;
/** Of events, and of traces, between two frames. The oldest go first. */
const MOST_WAITING = 10_000;

export interface Stream {
  receive(text: string): void;
  stop(): void;
}

function queue<Item>(waiting: Item[], item: Item): void {
  if (waiting.push(item) > MOST_WAITING) waiting.splice(0, MOST_WAITING / 2);
}

/** The game's end of a connection. It listens to the world only between `start` and `stop`. */
export function createStream(current: () => World, socket: WebSocket): Stream {
  let world = current();
  const events: WorldEvent[] = [];
  const traces: Trace[] = [];
  let focus: Focus = {};
  let shown: { pack: Pack; level: Level } | undefined;
  let stale = true;
  let cleanUps: (() => void)[] = [];

  function send(message: FromGame): void {
    socket.send(JSON.stringify(message));
  }

  /** Nothing that goes wrong here may reach the game. */
  function reporting(work: () => void): void {
    try {
      work();
    } catch (error) {
      send({ type: 'refused', message: error instanceof Error ? error.message : String(error) });
    }
  }

  function sendFrame(): void {
    if (shown?.pack !== world.pack || shown.level !== world.level) {
      shown = { pack: world.pack, level: world.level };
      send({ type: 'world', ...shown });
      stale = true;
    }
    if (!stale || socket.bufferedAmount > MOST_UNSENT) return;
    stale = false;
    const frame = takeFrame(world, focus);
    send({ type: 'frame', frame, events: events.splice(0), traces: traces.splice(0) });
  }

  function start(): void {
    stop();
    world = current();
    const keepUp = (): void => (current() === world ? sendFrame() : start());
    const timer = setInterval(reporting, MILLISECONDS_PER_FRAME, keepUp);
    timer.unref?.();
    cleanUps = [
      () => clearInterval(timer),
      world.debug.onTrace((trace) => queue(traces, trace)),
      world.debug.onTick((happened) => {
        stale = true;
        for (const event of happened) queue(events, withPlainCause(event));
      }),
    ];
    sendFrame();
  }

  function stop(): void {
    for (const cleanUp of cleanUps.splice(0)) cleanUp();
    events.length = 0;
    traces.length = 0;
    shown = undefined;
  }

  function obey(message: ToGame): void {
    stale = true;
    if (message.type === 'start') start();
    else if (message.type === 'stop') stop();
    else if (message.type === 'focus') focus = { ...message.focus };
    else if (message.type === 'input') current().apply(message.input);
  }

  return { stop, receive: (text) => reporting(() => obey(JSON.parse(text))) };
}
