import { randomUUID } from 'node:crypto';
import { getRequestListener } from '@hono/node-server';
import { createServer, type Plugin, type ViteDevServer } from 'vite';
import type { Session } from '../electron/session/session.ts';
import { ROOT, rendererConfig } from './vite.renderer.ts';

const token = randomUUID();
let running:
  | { from: unknown; session: Session; fetch: (request: Request) => Response | Promise<Response> }
  | undefined;

/** Loads the main process through Vite, and after an edit starts it afresh on the same covenant. */
async function answer(server: ViteDevServer, request: Request): Promise<Response> {
  const load = <T>(path: string): Promise<T> =>
    server.ssrLoadModule(`${ROOT}/electron/${path}`) as Promise<T>;
  const host = await load<typeof import('../electron/hosts/loopback.ts')>('hosts/loopback.ts');
  const { Session } = await load<typeof import('../electron/session/session.ts')>('session/session.ts');
  const { userFolders } =
    await load<typeof import('../electron/session/user-folders.ts')>('session/user-folders.ts');
  const { openCovenant } = await load<typeof import('../electron/session/opening.ts')>('session/opening.ts');
  if (running?.from !== host.guardedHandler) {
    const path = running?.session.isOpen ? running.session.file.path : undefined;
    running?.session.show(null);
    const session = new Session(userFolders());
    if (path) openCovenant({ session }, path);
    running = {
      from: host.guardedHandler,
      session,
      fetch: host.guardedHandler(session, token, () => `127.0.0.1:${server.config.server.port}`),
    };
  }
  return running.fetch(request);
}

const mainProcess: Plugin = {
  name: 'main-process',
  configureServer(server) {
    const listener = getRequestListener((request) => answer(server, request), {
      overrideGlobalObjects: false,
      // Shown in the page's banner until the edit that broke the main process is mended.
      errorHandler: (error) => new Response(String(error), { status: 500 }),
    });
    // The renderer has a folder called api too, whose files are fetched with GET.
    server.middlewares.use((request, response, next) =>
      request.method === 'POST' ? listener(request, response) : next(),
    );
  },
};

const server = await createServer({
  ...rendererConfig,
  plugins: [rendererConfig.plugins, mainProcess],
  server: { host: '127.0.0.1', port: 5173, strictPort: true, cors: false },
});
await server.listen();
console.log(`Liber Gregis, with hot reload: http://127.0.0.1:5173/#${token}`);
