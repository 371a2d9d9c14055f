import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { serve } from '@hono/node-server';
import { Refusal } from '#shared/refusal.ts';
import { createHandler } from '../app/handler.ts';
import type { Session } from '../session/session.ts';
import { browserHost } from './browser.ts';

/** Other programs and other sites can reach a loopback port too. Returns why a request is refused, if it is. */
function refusalOf({ headers, url }: Request, address: string, token: Buffer): string | null {
  if (headers.get('host') !== address) return `Use the address ${address}.`;
  if (headers.has('origin') && headers.get('origin') !== `http://${address}`)
    return 'Requests from other sites are refused.';
  // Only the page itself is public. It reads the token from the fragment, which is never sent.
  const { pathname } = new URL(url);
  if (pathname === '/' || pathname.startsWith('/assets/')) return null;
  const given = Buffer.from(headers.get('x-gregis-token') ?? '');
  if (given.length === token.length && timingSafeEqual(given, token)) return null;
  return 'Open the whole link that Liber Gregis printed when it started.';
}

export function guardedHandler(
  session: Session,
  token: string,
  address: () => string,
): (request: Request) => Response | Promise<Response> {
  const handler = createHandler(session, browserHost(session.folders.covenants));
  return (request) => {
    const refusal = refusalOf(request, address(), Buffer.from(token));
    return refusal ? new Response(refusal, { status: 403 }) : handler.fetch(request);
  };
}

/** Returns the address to open, with this launch's token. */
export async function serveToBrowser(session: Session, port: number): Promise<string> {
  const token = randomBytes(24).toString('base64url');
  const address = (): string => `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const server = serve({
    hostname: '127.0.0.1',
    port,
    overrideGlobalObjects: false,
    fetch: guardedHandler(session, token, address),
  });
  await once(server, 'listening').catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'EADDRINUSE'
      ? new Refusal(`Port ${port} is in use. Choose another with --port.`)
      : error;
  });
  return `http://${address()}/#${token}`;
}
