import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import { fetchRequestHandler } from '@trpc/server/adapters/fetch';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { BOUNDS } from '#shared/bounds.ts';
import { explain } from '../explain.ts';
import { openCopy } from '../features/covenant/files.ts';
import { answerExport } from '../features/export/answer.ts';
import { answerPaper } from '../features/printing/answer.ts';
import { installation } from '../installation.ts';
import type { Host } from '../session/host.ts';
import { log } from '../session/log.ts';
import type { Context } from '../session/procedures.ts';
import type { Session } from '../session/session.ts';
import { appRouter } from './router.ts';

const MEGABYTE = 1024 * 1024;

/** Files come in base64, which is a third longer. */
const IMPORT_MEGABYTES = (BOUNDS.ownExportBytes * 1.4) / MEGABYTE;

const limitBody = (megabytes: number): ReturnType<typeof bodyLimit> =>
  bodyLimit({
    maxSize: megabytes * MEGABYTE,
    onError: (c) => c.text(`That is over the limit of ${megabytes} MB.`, 413),
  });

/** The nonce lets React Aria add its few styles. Nothing may come from anywhere else. */
const policy = (nonce: string): string =>
  `default-src 'self'; style-src 'self' 'nonce-${nonce}'; object-src blob:; frame-src blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'`;

/** The whole app as one function from a Request to a Response, which every host serves. */
export function createHandler(session: Session, host: Host, afterEach?: () => void): Hono {
  const note = (where: string, error: unknown): void => {
    if (!explain(error)) log(session.folders.data, where, error);
  };
  const contextOf = ({ headers }: Request): Context => {
    const [id, seen] = headers.get('x-gregis-viewer')?.split(' ') ?? [];
    return { session, host, viewer: id ? { id, seen: Number(seen) } : undefined };
  };

  return new Hono()
    .onError((error, c) => {
      note(c.req.path, error);
      return c.text(explain(error) ?? error.message, explain(error) ? 400 : 500);
    })
    .use(async (c, next) => {
      // Asked before, so that a replaced file is taken up first; and after, so that a command's own change counts.
      const before = session.revision;
      await next();
      afterEach?.();
      c.header('X-Gregis-Revision', String(Math.max(before, session.revision)));
      c.header('X-Content-Type-Options', 'nosniff');
      c.header('Referrer-Policy', 'no-referrer');
    })
    .use('/api/trpc/*', (c, next) =>
      limitBody(/\/import\.\w+$/.test(c.req.path) ? IMPORT_MEGABYTES : 32)(c, next),
    )
    .all('/api/trpc/*', ({ req }) =>
      fetchRequestHandler({
        endpoint: '/api/trpc',
        req: req.raw,
        router: appRouter,
        allowMethodOverride: true,
        onError: ({ path = '', error }) => note(path, error),
        createContext: () => contextOf(req.raw),
      }),
    )
    .post('/api/paper', limitBody(1), async ({ req }) => answerPaper(contextOf(req.raw), await req.json()))
    .post('/api/export', limitBody(1), async ({ req }) => answerExport(contextOf(req.raw), await req.json()))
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
