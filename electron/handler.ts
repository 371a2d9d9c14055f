import { randomBytes } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import { fetchRequestHandler } from '@trpc/server/adapters/fetch';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { openCovenant } from './covenant/opening.ts';
import { explain } from './explain.ts';
import { unusedPath } from './file-names.ts';
import type { Host } from './hosts/host.ts';
import { installation } from './installation.ts';
import type { Context } from './procedures.ts';
import { appRouter } from './router.ts';
import type { Session } from './session.ts';

const MEGABYTE = 1024 * 1024;

const limitBody = (megabytes: number): ReturnType<typeof bodyLimit> =>
  bodyLimit({
    maxSize: megabytes * MEGABYTE,
    onError: (c) => c.text(`That is over the limit of ${megabytes} MB.`, 413),
  });

/** The nonce lets React Aria add its few styles. Nothing may come from anywhere else. */
const policy = (nonce: string): string =>
  `default-src 'self'; style-src 'self' 'nonce-${nonce}'; img-src 'self' blob:; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'`;

/** A page cannot say where a file is, so what it opens is a copy in the covenants folder. */
function openCopy(context: Context, name: string, bytes: Uint8Array): void {
  const folder = context.session.folders.covenants;
  mkdirSync(folder, { recursive: true });
  const path = unusedPath(folder, name.replace(/\.covenant$/i, ''), 'covenant');
  writeFileSync(path, bytes, { flag: 'wx', flush: true });
  try {
    openCovenant(context, path);
  } catch (error) {
    rmSync(path);
    throw error;
  }
}

/** The whole app as one function from a Request to a Response, which every host serves. */
export function createHandler(session: Session, host: Host): Hono {
  const contextOf = ({ headers }: Request): Context => {
    const [id, seen] = headers.get('x-gregis-viewer')?.split(' ') ?? [];
    return { session, host, viewer: id ? { id, seen: Number(seen) } : undefined };
  };

  return new Hono()
    .onError((error, c) => c.text(explain(error) ?? error.message, explain(error) ? 400 : 500))
    .use(async (c, next) => {
      await next();
      if (c.req.path.startsWith('/api/')) c.header('X-Gregis-Revision', String(session.revision));
      c.header('X-Content-Type-Options', 'nosniff');
      c.header('Referrer-Policy', 'no-referrer');
    })
    .all('/api/trpc/*', limitBody(32), ({ req }) =>
      fetchRequestHandler({
        endpoint: '/api/trpc',
        req: req.raw,
        router: appRouter,
        allowMethodOverride: true,
        createContext: () => contextOf(req.raw),
      }),
    )
    .post('/api/open-copy', limitBody(256), async (c) => {
      openCopy(contextOf(c.req.raw), c.req.query('name') ?? '', new Uint8Array(await c.req.arrayBuffer()));
      return c.body(null, 204);
    })
    .get('/', (c) => {
      const nonce = randomBytes(16).toString('hex');
      const page = readFileSync(join(installation.renderer, 'index.html'), 'utf8').replaceAll(
        'CSP_NONCE',
        nonce,
      );
      return c.html(page, 200, { 'Content-Security-Policy': policy(nonce), 'Cache-Control': 'no-store' });
    })
    .get('/assets/*', serveStatic({ root: installation.renderer }));
}
