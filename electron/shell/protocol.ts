import { app, protocol, session } from 'electron';
import type { Hono } from 'hono';

export const ORIGIN = 'app://gregis';

/** Once, before ready. Without `corsEnabled`, so that no other origin can read from it. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: 'app', privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ]);
}

/** Before ready. Chromium's own errands, such as finding a proxy or a dictionary, pass no request filter. */
export function forbidNetwork(): void {
  app.commandLine.appendSwitch('no-proxy-server');
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND');
}

/** A request that Electron itself started has no initiator. */
const isOurs = ({ url, initiatorOrigin = ORIGIN }: Request & { initiatorOrigin?: string }): boolean =>
  url.startsWith(`${ORIGIN}/`) && initiatorOrigin === ORIGIN;

/** Serves the page and its requests from one origin, and lets nothing else in or out. */
export function serveApp(handler: Hono): void {
  protocol.handle('app', (request) =>
    isOurs(request) ? handler.fetch(request) : new Response(null, { status: 403 }),
  );
  const { defaultSession } = session;
  defaultSession.webRequest.onBeforeRequest(({ url }, decide) =>
    decide({ cancel: !/^(app|blob:app|devtools):/.test(url) }),
  );
  // "Copy as text" is all that needs a permission.
  const allowed = (permission: string): boolean => permission === 'clipboard-sanitized-write';
  defaultSession.setPermissionRequestHandler((_page, permission, decide) => decide(allowed(permission)));
  defaultSession.setPermissionCheckHandler((_page, permission) => allowed(permission));
  // The spell checker would fetch its dictionaries from the network.
  defaultSession.setSpellCheckerEnabled(false);
}
