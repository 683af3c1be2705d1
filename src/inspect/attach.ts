import { UsageError } from '../model/errors.ts';
import type { World } from '../world/api.ts';
import { DEFAULT_PORT, LOOPBACK } from './messages.ts';
import { createStream } from './stream.ts';

export interface AttachOptions {
  /** What the inspector lists the game as. Default: the level's name. */
  name?: string;
  /** The port that `pengawal inspect` printed. Default 4747. */
  port?: number;
}

const RETRY_MILLISECONDS = { first: 250, longest: 2000 };

interface NodeSocket {
  on(event: 'upgrade', listener: (response: { socket: { unref(): void } }) => void): void;
}

async function openSocket(url: string): Promise<WebSocket> {
  if (globalThis.process?.release?.name !== 'node') return new WebSocket(url);
  const { default: Socket } = await import('ws');
  const socket = new Socket(url, { handshakeTimeout: RETRY_MILLISECONDS.longest });
  // An open inspector must not keep a finished game's process alive.
  (socket as NodeSocket).on('upgrade', (response) => response.socket.unref());
  return socket as unknown as WebSocket;
}

/**
 * Shows a running world in `pengawal inspect`, whichever of the two starts first. The world is
 * left alone until somebody is looking at it. A game that replaces its world, as on loading a save,
 * gives a function that returns the current one. Returns a function that detaches.
 */
export function attach(game: World | (() => World), options: AttachOptions = {}): () => void {
  const example = "attach(world, { name: 'My game', port: 4747 })";
  const current = typeof game === 'function' ? game : () => game;
  const world = current();
  if (!world?.debug) throw new UsageError('attach needs a world.', example);
  const { name = world.level.name ?? world.level.id, port = DEFAULT_PORT } = options;
  if (!Number.isInteger(port) || port < 1 || port > 65535) {
    throw new UsageError(`The port must be a whole number from 1 to 65535, not ${port}.`, example);
  }
  // Left in a published game, it must not go knocking at its players' machines.
  if (globalThis.location && !LOOPBACK.test(location.host)) return () => {};

  const url = `ws://127.0.0.1:${port}/game?${new URLSearchParams({ name })}`;
  let detached = false;
  let hangUp = (): void => {};

  function retry(delay: number): void {
    const timer = setTimeout(connect, delay, Math.min(delay * 2, RETRY_MILLISECONDS.longest));
    timer.unref?.();
    hangUp = () => clearTimeout(timer);
  }

  async function connect(delay: number): Promise<void> {
    const socket = await openSocket(url);
    const stream = createStream(current, socket);
    let nextDelay = delay;
    socket.onopen = () => {
      nextDelay = RETRY_MILLISECONDS.first;
    };
    socket.onmessage = (message) => stream.receive(String(message.data));
    // No inspector is running, which is usual. A close always follows.
    socket.onerror = () => {};
    socket.onclose = () => {
      stream.stop();
      if (!detached) retry(nextDelay);
    };
    hangUp = () => {
      stream.stop();
      socket.close();
    };
    if (detached) hangUp();
  }

  void connect(RETRY_MILLISECONDS.first);
  return () => {
    detached = true;
    hangUp();
  };
}
