import { batch, effect, signal } from '@preact/signals';
import type { FromGame, FromPage, ToPage } from '../../../src/inspect/messages.ts';
import { heed } from '../clock.ts';
import { AttachedGame } from '../session/attached.ts';
import { chooseFirstGuard, playing, session, sessionChanged } from '../state.ts';
import { notify, notifyOfFault } from '../ui/notices.ts';
import { noteFile, project } from './files.ts';
import { rebuild, show, subject, turnTo } from './subject.ts';

const MILLISECONDS_TO_RETRY = 1000;

/** The names of the games that are attached. */
export const games = signal<string[]>([]);
/** The server has been reached, and is now out of reach. */
export const isCutOff = signal(false);
/** Nothing has been asked for, so a game that attaches may take the page. */
export const isIdle = signal(true);

const socket = signal<WebSocket | undefined>(undefined);

function send(message: FromPage): void {
  socket.peek()?.send(JSON.stringify(message));
}

export function openGame(name: string): void {
  isIdle.value = false;
  turnTo({ kind: 'game', name });
}

function greet(names: string[]): void {
  const current = subject.value;
  const fresh = names.find((name) => !games.value.includes(name));
  games.value = names;
  if (fresh === undefined || (current?.kind === 'game' && current.name === fresh)) return;
  if (isIdle.value) openGame(fresh);
  else
    notify({
      text: `${fresh} is attached.`,
      action: { words: 'Show', run: () => openGame(fresh) },
    });
}

function follow(game: AttachedGame): void {
  show(game);
  playing.value = true;
  rebuild().catch(notifyOfFault);
}

function receiveFromGame(message: Exclude<FromGame, { type: 'refused' }>, size: number): void {
  let game = session.value instanceof AttachedGame ? session.value : undefined;
  if (message.type === 'world') {
    if (game?.level.id === message.level.id) game.reload(message);
    else follow(new AttachedGame(message, send));
  } else if (game) {
    // Time has gone back, so the game has begun again or opened a save.
    if (message.frame.tick < game.last) {
      game = new AttachedGame(game, send);
      follow(game);
    }
    const isLive = playing.value && game.tick === game.last;
    game.receive(message.frame, message, size, playing.value);
    if (isLive) heed(message);
  }
  sessionChanged();
  chooseFirstGuard();
}

function receive(text: string): void {
  const message: ToPage = JSON.parse(text);
  if (message.type === 'project') project.value = message.project;
  else if (message.type === 'file') noteFile(message.path, message.file);
  else if (message.type === 'games') greet(message.games);
  else if (message.type === 'refused') notify({ text: message.message, fault: true });
  else if (subject.value?.kind === 'game') receiveFromGame(message, text.length);
}

/** Keeps in touch with `pengawal inspect`, for changed files and attached games. */
export function connect(): void {
  const opening = new WebSocket(`ws://${location.host}/page`);
  opening.onopen = () => {
    socket.value = opening;
    isCutOff.value = false;
  };
  opening.onmessage = ({ data }) => {
    try {
      batch(() => receive(data));
    } catch (error) {
      notifyOfFault(error);
    }
  };
  opening.onclose = () => {
    socket.value = undefined;
    isCutOff.value = true;
    games.value = [];
    setTimeout(connect, MILLISECONDS_TO_RETRY);
  };
}

effect(() => {
  const game = subject.value?.kind === 'game' ? subject.value.name : null;
  if (socket.value) send({ type: 'watch', game });
});
