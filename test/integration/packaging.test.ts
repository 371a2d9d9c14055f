import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { extractAll } from '@electron/asar';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/covenant.ts';
import { ROOT } from '../support/gregis.ts';
import { doMainJob } from '../support/main-job.ts';

// Electron's binary keeps its fuses after this mark, a version and a count, as the characters 0 and 1.
const FUSE_MARK = 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX\x01\x08';
const FUSES = [
  'runAsNode',
  'cookieEncryption',
  'nodeOptions',
  'nodeCliInspect',
  'asarIntegrity',
  'onlyLoadAppFromAsar',
  'browserV8Snapshot',
  'fileProtocolExtraPrivileges',
];
const AS_SHIPPED = '10110001';

test('the packaged app has its fuses set, and holds all that the main job needs', {
  timeout: 240_000,
}, async () => {
  const [distribution, output, extracted, home] = Array.from({ length: 4 }, scratchFolder);
  mkdirSync(join(distribution, 'resources'));
  writeFileSync(join(distribution, 'electron'), FUSE_MARK + AS_SHIPPED);
  execFileSync(
    process.execPath,
    [
      join(ROOT, 'node_modules/electron-builder/cli.js'),
      ...['--config', 'build/electron-builder.config.ts', '--linux', '--dir'],
      `-c.electronDist=${distribution}`,
      `-c.directories.output=${output}`,
    ],
    { cwd: ROOT, env: { ...process.env, NO_UPDATE_NOTIFIER: '1' } },
  );
  const packaged = join(
    output,
    readdirSync(output).find((name) => name.endsWith('-unpacked')),
  );

  const wire = readFileSync(join(packaged, 'liber-gregis'), 'utf8').slice(FUSE_MARK.length);
  expect(FUSES.filter((_, index) => wire[index] === '1')).toEqual(['asarIntegrity', 'onlyLoadAppFromAsar']);

  // A native module cannot be loaded from inside the archive.
  const unpacked = readdirSync(join(packaged, 'resources/app.asar.unpacked'), { recursive: true });
  expect(unpacked.filter((name) => name.endsWith('.node'))).not.toEqual([]);

  extractAll(join(packaged, 'resources/app.asar'), extracted);
  const { main } = JSON.parse(readFileSync(join(extracted, 'package.json'), 'utf8'));
  expect(existsSync(join(extracted, main))).toBe(true);
  expect(
    readdirSync(join(extracted, 'node_modules')).filter((name) => /^node(-|$)/.test(name)),
  ).not.toContain('node');
  await doMainJob([process.execPath, join(extracted, 'dist/main/cli.js')], home);
});
