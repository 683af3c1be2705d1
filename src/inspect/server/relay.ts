import type { WebSocket } from 'ws';
import type { FromPage, ToGame, ToPage } from '../messages.ts';
import { readFromGame, readFromPage } from './checks.ts';

/** A page with this many bytes unsent misses frames until it catches up. */
const MOST_UNSENT = 2 ** 24;
const LONGEST_NAME = 80;

export interface Relay {
  addGame(socket: WebSocket, name: string): void;
  addPage(socket: WebSocket): void;
  tellPages(message: ToPage): void;
}

function send(socket: WebSocket | undefined, message: ToGame | ToPage): void {
  socket?.send(JSON.stringify(message));
}

function listen(
  socket: WebSocket,
  handle: (text: string) => void,
  refuse: (why: string) => void,
): void {
  // A broken or oversized frame closes the socket, which is all that needs to happen.
  socket.on('error', () => {});
  socket.on('message', (data) => {
    try {
      handle(String(data));
    } catch (error) {
      refuse((error as Error).message);
    }
  });
}

/** Passes checked messages between attached games and the pages that are watching them. */
export function createRelay(): Relay {
  const games = new Map<string, WebSocket>();
  /** Each page, and the name of the game that it watches. The name outlasts a game's restart. */
  const pages = new Map<WebSocket, string | null>();

  function watchersOf(game: string): WebSocket[] {
    return [...pages.keys()].filter((page) => pages.get(page) === game);
  }

  function tellPages(message: ToPage): void {
    for (const page of pages.keys()) send(page, message);
  }

  function freeName(wanted: string): string {
    const base = wanted.trim().slice(0, LONGEST_NAME) || 'Game';
    let name = base;
    for (let copy = 2; games.has(name); copy++) name = `${base} (${copy})`;
    return name;
  }

  function addGame(socket: WebSocket, wanted: string): void {
    const name = freeName(wanted);
    games.set(name, socket);
    listen(
      socket,
      (text) => {
        const { type } = readFromGame(text);
        for (const page of watchersOf(name)) {
          if (type !== 'frame' || page.bufferedAmount < MOST_UNSENT) page.send(text);
        }
      },
      (why) => {
        const message = `${name} sent a message that makes no sense: ${why}`;
        for (const page of watchersOf(name)) send(page, { type: 'refused', message });
      },
    );
    socket.on('close', () => {
      games.delete(name);
      tellPages({ type: 'games', games: [...games.keys()] });
    });
    tellPages({ type: 'games', games: [...games.keys()] });
    if (watchersOf(name).length > 0) send(socket, { type: 'start' });
  }

  function watch(page: WebSocket, game: string | null): void {
    const before = pages.get(page);
    pages.set(page, game);
    if (before && watchersOf(before).length === 0) send(games.get(before), { type: 'stop' });
    if (game) send(games.get(game), { type: 'start' });
  }

  function obey(page: WebSocket, message: FromPage): void {
    if (message.type === 'watch') watch(page, message.game);
    else send(games.get(pages.get(page) ?? ''), message);
  }

  function addPage(page: WebSocket): void {
    pages.set(page, null);
    listen(
      page,
      (text) => obey(page, readFromPage(text)),
      (message) => send(page, { type: 'refused', message }),
    );
    page.on('close', () => {
      watch(page, null);
      pages.delete(page);
    });
    send(page, { type: 'games', games: [...games.keys()] });
  }

  return { addGame, addPage, tellPages };
}
