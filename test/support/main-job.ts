import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readPdf } from './pdf.ts';
import { startServing } from './served.ts';

const textOf = async (pdf) => (await readPdf(pdf)).map(({ flat }) => flat).join(' ');

/** Makes a covenant, plans, prints and serves: between them, every kind of file that has to ship. */
export async function doMainJob([command, ...leading], home, env = {}) {
  const gregis = (...words) =>
    execFileSync(command, [...leading, ...words], {
      cwd: home,
      env: { ...process.env, GREGIS_HOME: home, ...env },
      encoding: 'utf8',
    });

  gregis('new', 'Greyfen.covenant', '--sample');
  const party = ['Piers', 'Ælfgar', 'Patience'];
  const names = party.flatMap((name) => ['--party', name]);
  const plan = JSON.parse(
    gregis('plan', 'Greyfen.covenant', '--days=3', ...names, '--json', '--pdf=plan.pdf'),
  );
  assert.deepEqual(plan.carriers.map(({ name }) => name).sort(), party.toSorted());
  assert.match(await textOf(readFileSync(join(home, 'plan.pdf'))), /Ælfgar/);
  gregis('export', 'Greyfen.covenant', 'all.xlsx');
  assert.match(gregis('check', 'Greyfen.covenant'), /is sound/);

  const server = await startServing([command, ...leading, 'serve', 'Greyfen.covenant'], { cwd: home, env });
  try {
    const page = await (await fetch(server.origin)).text();
    const script = await fetch(server.origin + /src="([^"]+\.js)"/.exec(page)[1]);
    assert.match(await script.text(), /Explore the sample covenant/);
    // The app sets its PDFs in the worker thread, which the command line does not.
    const order = { order: { kind: 'all', id: 1 }, format: 'A4', intent: 'preview' };
    const paper = await server.post('/api/paper', JSON.stringify(order));
    assert.equal(paper.status, 200);
    assert.match(await textOf(await paper.arrayBuffer()), /The barrow at Thornhope/);
  } finally {
    await server.stop();
  }
}
