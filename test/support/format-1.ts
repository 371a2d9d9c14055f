import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './covenant.ts';
import { gregis } from './gregis.ts';

export const FORMS = ['covenant', 'json', 'xlsx'];

/** Opens a stored saga as its user would: the file itself, or an export brought into a new covenant. */
export function openStored(stem, form) {
  const home = scratchFolder();
  const path = join(home, 'Saga.covenant');
  const run = (...words) => {
    const { status, stdout, stderr } = gregis(home, ...words);
    if (status !== 0) throw new Error(stderr);
    return stdout;
  };
  if (form === 'covenant') copyFileSync(`${stem}.covenant`, path);
  else {
    run('new', path);
    run('import', path, `${stem}.${form}`);
  }
  const show = (what) => JSON.parse(run('show', path, what, '--json'));
  return {
    home,
    path,
    shown: { roster: show('roster'), stock: show('stock') },
    shownBefore: JSON.parse(readFileSync(`${stem}.shown.json`, 'utf8')),
  };
}
