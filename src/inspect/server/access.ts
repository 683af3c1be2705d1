import type { IncomingMessage } from 'node:http';
import { LOOPBACK } from '../messages.ts';

/** A request that the server turns down, with its HTTP status. */
export class Refusal extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** Another site's name can be made to resolve to this machine, but its Host header gives it away. */
function hasLoopbackHost({ headers }: IncomingMessage): boolean {
  return LOOPBACK.test(headers.host ?? '');
}

/** The inspector's own page, or a program on this machine that is no browser. */
export function isFromOwnPage(request: IncomingMessage): boolean {
  const { origin, host, 'sec-fetch-site': site, 'sec-fetch-dest': purpose } = request.headers;
  // Script and image tags send no Origin. Following a link to the inspector is harmless.
  const embedded = site?.endsWith('-site') && purpose !== 'document';
  return hasLoopbackHost(request) && !embedded && (origin ?? `http://${host}`) === `http://${host}`;
}

/** A game may be served from any port of this machine, or run in Node and have no origin. */
export function isFromLocalGame(request: IncomingMessage): boolean {
  const { origin = 'http://localhost' } = request.headers;
  return hasLoopbackHost(request) && LOOPBACK.test(origin.replace(/^https?:\/\//, ''));
}
