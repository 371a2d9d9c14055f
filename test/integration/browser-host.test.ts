import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { storesIn } from '../support/files.ts';
import { gregis, serve } from '../support/gregis.ts';
import { clientOf } from '../support/served.ts';

const MEGABYTE = 1024 * 1024;
const STATUS = '/api/trpc/covenant.status';
const home = mkdtempSync(join(tmpdir(), 'gregis-test-'));
let server = null;
let client = null;
let port = '';

beforeAll(async () => {
  gregis(home, 'new', 'Saga.covenant');
  server = await serve(home, 'Saga.covenant');
  client = clientOf(server.url);
  port = new URL(server.url).port;
});
afterAll(async () => {
  await server.stop();
  rmSync(home, { recursive: true });
});

/** Sends the path and headers as they are written, which fetch would not. */
async function ask(path, { body, ...options } = {}) {
  const method = body === undefined ? 'GET' : 'POST';
  const sent = request({ host: '127.0.0.1', port, path, method, agent: false, ...options }).end(body);
  const [response] = await once(sent, 'response');
  const answer = { status: response.statusCode, headers: response.headers, text: await text(response) };
  sent.destroy();
  return answer;
}

const addStore = (name, headers) =>
  ask('/api/trpc/armory.addStore', {
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify({ name, kind: 'store' }),
  });

test('its own page, with the token, is obeyed', async () => {
  expect((await addStore('Cellar', { ...client.headers, origin: client.origin })).status).toBe(200);
  expect(storesIn(join(home, 'Saga.covenant'))).toContain('Cellar');
});

test.runIf(process.platform === 'linux')('it listens on 127.0.0.1 and nowhere else', () => {
  const suffix = `:${Number(port).toString(16).toUpperCase().padStart(4, '0')}`;
  const listening = readFileSync('/proc/net/tcp', 'utf8')
    .split('\n')
    .map((line) => line.trim().split(/\s+/))
    .filter(([, local, , state]) => state === '0A' && local.endsWith(suffix));
  expect(listening.map(([, local]) => local)).toEqual([`0100007F${suffix}`]);
});

test.each([
  ['no token', () => ({})],
  ['an empty token', () => ({ 'x-gregis-token': '' })],
  ['a wrong token', () => ({ 'x-gregis-token': 'x'.repeat(client.headers['x-gregis-token'].length) })],
  ['part of the token', () => ({ 'x-gregis-token': client.headers['x-gregis-token'].slice(0, -1) })],
  ["another site's Host", () => ({ ...client.headers, host: `elsewhere.invalid:${port}` })],
  ['localhost as its Host', () => ({ ...client.headers, host: `localhost:${port}` })],
  ["another site's Origin", () => ({ ...client.headers, origin: 'https://elsewhere.invalid' })],
  ["another port's Origin", () => ({ ...client.headers, origin: 'http://127.0.0.1:1' })],
  ['a null Origin', () => ({ ...client.headers, origin: 'null' })],
])('a command with %s is refused', async (name, headers) => {
  expect((await addStore(name, headers())).status).toBe(403);
  expect(storesIn(join(home, 'Saga.covenant'))).not.toContain(name);
});

test.each([STATUS, '/api/paper', '/api/export', '/api/open-copy', `/assets/..${STATUS}`])(
  '%s needs the token',
  async (path) => {
    expect((await ask(path)).status).toBe(403);
    expect((await ask(path, { body: '{}' })).status).toBe(403);
  },
);

test('each launch has its own token', async () => {
  const second = await serve(home);
  onTestFinished(() => second.stop());
  expect(new URL(second.url).hash).toMatch(/^#[\w-]{32}$/);
  expect((await ask(STATUS, { headers: clientOf(second.url).headers })).status).toBe(403);
});

test('the page is public but holds no token, and may load nothing from elsewhere', async () => {
  const [page, again] = [await ask('/'), await ask('/')];
  expect(page.status).toBe(200);
  expect(page.text).not.toContain(client.headers['x-gregis-token']);
  const policy = page.headers['content-security-policy'];
  expect(policy).toMatch(/^default-src 'self';.*frame-ancestors 'none'/);
  expect(policy).not.toMatch(/unsafe|\*|https?:|data:/);
  expect(again.headers['content-security-policy']).not.toBe(policy);
  expect((await ask('/', { headers: { host: 'elsewhere.invalid' } })).status).toBe(403);
});

test('no answer carries a CORS header', async () => {
  const preflight = { origin: 'https://elsewhere.invalid', 'access-control-request-method': 'POST' };
  const answers = [
    await ask(STATUS, { method: 'OPTIONS', headers: preflight }),
    await ask(STATUS, { headers: { ...client.headers, origin: client.origin } }),
    await ask('/'),
  ];
  expect(answers.flatMap(({ headers }) => Object.keys(headers)).join()).not.toContain('access-control');
});

test.each([
  ['/api/trpc/armory.addItem', 32],
  ['/api/trpc/import.accept', 420],
  ['/api/paper', 1],
  ['/api/export', 1],
  ['/api/open-copy', 256],
])('%s refuses a body of over %i MB unread', async (path, megabytes) => {
  const headers = { ...client.headers, 'content-length': megabytes * MEGABYTE + 1 };
  expect(await ask(path, { headers, body: '' })).toMatchObject({
    status: 413,
    text: `That is over the limit of ${megabytes} MB.`,
  });
});

test('a body of undeclared length is capped too', async () => {
  const headers = { ...client.headers, 'transfer-encoding': 'chunked' };
  expect((await ask('/api/export', { headers, body: ' '.repeat(MEGABYTE + 1) })).status).toBe(413);
});

test.each([
  `/assets/%2e%2e${STATUS}`,
  '/assets/../../main/cli.js',
  '/assets/..%2f..%2fmain%2fcli.js',
  '/assets/..\\..\\main\\cli.js',
])('%s reaches nothing outside the page', async (path) => {
  expect((await ask(path, { headers: client.headers })).status).toBeOneOf([400, 404]);
});

test('a path is not taken for the key of a covenant or a backup', async () => {
  const key = join(home, 'Saga.covenant');
  await expect(client.api.covenant.openKnown.mutate({ key })).rejects.toThrow('moved or deleted');
  await expect(client.api.covenant.restore.mutate({ key })).rejects.toThrow('no longer there');
});

test('a name cannot lead out of the covenants folder, and a refused upload is not kept', async () => {
  const before = readdirSync(home);
  const upload = (name, bytes) => client.post(`/api/open-copy?name=${encodeURIComponent(name)}`, bytes);
  expect((await upload('../Sent.covenant', readFileSync(join(home, 'Saga.covenant')))).status).toBe(204);
  await client.api.founding.create.mutate({ name: '../Made' });
  expect(await (await upload('Notes.covenant', 'Grogs')).text()).toContain('not a covenant file');
  expect(readdirSync(join(home, 'covenants'))).toEqual(['Made.covenant', 'Sent.covenant']);
  expect(readdirSync(home)).toEqual([...before, 'covenants'].sort());
});

test('a port in use is named', () => {
  expect(gregis(home, 'serve', '--port', port)).toMatchObject({
    status: 1,
    stderr: `Port ${port} is in use. Choose another with --port.\n`,
  });
});
