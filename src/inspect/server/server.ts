import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text as readBody } from 'node:stream/consumers';
import sirv from 'sirv';
import { WebSocketServer } from 'ws';
import type { ToPage } from '../messages.ts';
import { isFromLocalGame, isFromOwnPage, Refusal } from './access.ts';
import { readSaveRequest } from './checks.ts';
import type { Project } from './project.ts';
import { createRelay } from './relay.ts';

const LARGEST_MESSAGE = 2 ** 25;

const SAFETY_HEADERS = new Map([
  ['Content-Security-Policy', "frame-ancestors 'none'; connect-src 'self'; object-src 'none'"],
  ['X-Content-Type-Options', 'nosniff'],
  ['Cache-Control', 'no-store'],
]);

export interface InspectorServer {
  url: string;
  port: number;
  close(): Promise<void>;
}

export interface ServerOptions {
  project: Project;
  /** The folder of the built page. */
  app: string;
  /** 0 takes any free one. */
  port: number;
}

function reply(response: ServerResponse, status: number, type: string, body: string): void {
  response.writeHead(status, { 'Content-Type': `${type}; charset=utf-8` }).end(body);
}

async function saveFile(request: IncomingMessage, project: Project): Promise<void> {
  if (!(Number(request.headers['content-length']) <= LARGEST_MESSAGE)) {
    throw new Refusal(413, `A save must state its length, of at most ${LARGEST_MESSAGE} bytes.`);
  }
  await project.save(readSaveRequest(await readBody(request)));
}

/** Serves the page, the project's files and attached games, to this machine alone. */
export async function serveInspector({
  project,
  app,
  port,
}: ServerOptions): Promise<InspectorServer> {
  const serveApp = sirv(app, { dev: true });
  const relay = createRelay();
  const sockets = new WebSocketServer({ noServer: true, maxPayload: LARGEST_MESSAGE });

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!isFromOwnPage(request)) throw new Refusal(403, 'Only the inspector’s own page may ask.');
    const { pathname } = new URL(request.url ?? '/', 'http://localhost');
    const module = /^\/modules\/(.+)/.exec(pathname)?.[1];
    if (request.method === 'PUT' && pathname === '/file') {
      await saveFile(request, project);
      reply(response, 200, 'text/plain', 'Saved.');
    } else if (request.method !== 'GET' && request.method !== 'HEAD') {
      throw new Refusal(405, `${request.method} is not allowed here.`);
    } else if (pathname === '/project.json') {
      reply(response, 200, 'application/json', JSON.stringify(project.listing()));
    } else if (module) {
      reply(response, 200, 'text/javascript', await project.module(decodeURIComponent(module)));
    } else {
      serveApp(request, response);
    }
  }

  const server = createServer((request, response) => {
    response.setHeaders(SAFETY_HEADERS);
    answer(request, response).catch((error: Error) => {
      reply(response, error instanceof Refusal ? error.status : 400, 'text/plain', error.message);
    });
  });

  server.on('upgrade', (request, socket, head) => {
    const [path, query] = (request.url ?? '').split('?');
    if (path === '/game' && isFromLocalGame(request)) {
      const name = new URLSearchParams(query).get('name') ?? '';
      sockets.handleUpgrade(request, socket, head, (game) => relay.addGame(game, name));
    } else if (path === '/page' && isFromOwnPage(request)) {
      sockets.handleUpgrade(request, socket, head, (page) => {
        // Files may have changed while this page was away.
        page.send(JSON.stringify({ type: 'project', project: project.listing() } satisfies ToPage));
        relay.addPage(page);
      });
    } else {
      socket.on('error', () => {});
      socket.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n');
    }
  });

  await once(server.listen(port, '127.0.0.1'), 'listening');
  const stopTelling = project.onChange((path, file) =>
    relay.tellPages({ type: 'file', path, file }),
  );
  const bound = (server.address() as AddressInfo).port;
  return {
    port: bound,
    url: `http://127.0.0.1:${bound}/`,
    async close(): Promise<void> {
      stopTelling();
      for (const socket of sockets.clients) socket.terminate();
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}
