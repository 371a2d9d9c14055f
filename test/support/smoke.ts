import { expect } from '@playwright/test';

/** In a window that shows the sample, uses all that an installed app loads from its archive: SQLite, a worker, the fonts and the task process. */
export async function useEveryPart(page) {
  await expect(page).toHaveTitle('Greyfen · Liber Gregis', { timeout: 60_000 });
  const post = (path, body) =>
    page.evaluate(
      async ([path, body]) => {
        const headers = { 'content-type': 'application/json' };
        return (await fetch(path, { method: 'POST', headers, body: JSON.stringify(body) })).text();
      },
      [path, body],
    );
  expect(
    await post('/api/paper', { order: { kind: 'all', id: 1 }, format: 'A4', intent: 'preview' }),
  ).toMatch(/^%PDF/);
  const rows = Array.from({ length: 2000 }, (_, row) => `Curio number ${row},1,2\n`);
  const sources = [{ name: 'curios.csv', base64: btoa(`Item,Qty,Weight\n${rows.join('')}`) }];
  expect(await post('/api/trpc/import.accept', { sources, ticket: 'smoke' })).toContain('Import 2,000 items');
}
