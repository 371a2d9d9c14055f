import { basename } from 'node:path';
import { Argument, Command, Option } from 'commander';
import { ROLES } from '#shared/characters/character.ts';
import { parseWhole } from '#shared/typed/figures.ts';
import about from '../../../package.json' with { type: 'json' };
import { appRouter, type Caller } from '../../app/router.ts';
import { createFile } from '../../features/founding/create.ts';
import { openFile } from '../../session/opening.ts';
import type { Session } from '../../session/session.ts';
import { browserHost } from '../browser.ts';
import { DOCUMENTS, exportDocument, isDocument } from './documents.ts';
import { exportToFoundry } from './export-foundry.ts';
import { say, warn } from './printable.ts';
import { closeSeasons } from './season.ts';
import { showRoster, showStock } from './show.ts';
import { showAccounts } from './show-accounts.ts';
import { showLibrary } from './show-library.ts';
import { showDevices, showVis } from './show-magic.ts';

// Loaded only when wanted: the web server alone would add a quarter to the time of every other command.
const launcher = (): Promise<typeof import('./launch.ts')> => import('./launch.ts');
const exchange = (): Promise<typeof import('./exchange.ts')> => import('./exchange.ts');

const paperOption = (): Option => new Option('--paper <size>').choices(['A4', 'Letter']).default('A4');

const LISTS = {
  roster: showRoster,
  stock: showStock,
  vis: showVis,
  library: showLibrary,
  accounts: showAccounts,
  devices: showDevices,
};

const whole =
  (what: string) =>
  (typed: string): number =>
    parseWhole(what, typed);
const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export function createProgram(session: Session): Command {
  function open(file: string): Caller {
    session.show(openFile(session, file));
    return appRouter.createCaller({ session, host: browserHost(session.folders.covenants) });
  }
  const program = new Command('gregis')
    .description("A covenant's whole inventory, for Ars Magica.")
    .version(about.version)
    .configureOutput({ writeErr: (text) => warn(text.trimEnd()) });

  program
    .argument('[file]', 'a .covenant file to open in the app')
    .action(async (file?: string) => (await launcher()).openApp(session, file));

  program
    .command('serve')
    .description('serve the app to a browser on this machine, and print its address')
    .argument('[file]')
    .option('--port <n>', 'the port to listen on', whole('The port'))
    .action(async (file: string | undefined, { port }: { port?: number }) =>
      say(await (await launcher()).serve(session, file, port)),
    );

  program
    .command('new')
    .description('make a covenant with the catalogue and empty stores')
    .argument('<file>')
    .option('--sample', 'make the sample covenant instead')
    .action((file: string, { sample }: { sample?: boolean }) => {
      createFile(session, file, sample ? null : basename(file, '.covenant') || 'Covenant').close();
      say(`Made ${file}`);
    });

  program
    .command('import')
    .description('import stat blocks, Foundry actors and tables')
    .argument('<file>')
    .argument('<input...>')
    .addOption(new Option('--role <role>', 'bring every character in as this').choices(ROLES))
    .addOption(
      new Option('--decimal <mark>', 'how decimals are written, where a table leaves it open').choices([
        'point',
        'comma',
      ]),
    )
    .option('--skip-faults', 'skip rows that cannot be read')
    .option('--dry-run', 'show what would be done, and change nothing')
    .action(async (file: string, inputs: string[], options) =>
      (await exchange()).importFrom(open(file), session, inputs, options),
    );

  program
    .command('export')
    .description(
      'export as .csv, .xlsx or .json, or for the players as .html, .md or .pdf, by the ending of the output',
    )
    .argument('<file>')
    .argument('<out>')
    .addOption(
      new Option('--what <what>', 'the table for a .csv, or the document for a .pdf or .md').choices([
        'stock',
        'roster',
        ...DOCUMENTS,
      ]),
    )
    .option('--year <year>', "of the steward's report", whole('A year'))
    .addOption(paperOption())
    .option('--foundry', 'write a file for each actor into a folder; they include secrets')
    .action((file: string, out: string, options) => {
      open(file);
      if (options.foundry) return exportToFoundry(session, out);
      return isDocument(out)
        ? exportDocument(session, out, options)
        : exchange().then(({ exportTo }) => exportTo(session, out, options.what));
    });

  program
    .command('show')
    .description('list what the covenant has')
    .argument('<file>')
    .addArgument(new Argument('<what>').choices(Object.keys(LISTS)))
    .option('--json')
    .action(async (file: string, what: keyof typeof LISTS, { json = false }) =>
      say(await LISTS[what](open(file), json)),
    );

  program
    .command('plan')
    .description("share out an expedition's gear, and save nothing")
    .argument('<file>')
    .requiredOption('--days <n>', 'how long it lasts', whole('The number of days'))
    .option('--party <name>', 'who goes; repeat it for each (default: everyone)', collect)
    .option('--name <title>', "the expedition's name", 'Expedition')
    .option('--json')
    .option('--pdf <out>', 'write the manifest and cards')
    .addOption(paperOption())
    .action(async (file: string, options) => (await import('./plan.ts')).plan(open(file), session, options));

  program
    .command('season')
    .description('close seasons as the checklist proposes, rolling the dice')
    .argument('<file>')
    .option('--count <n>', 'how many (default: 1)', whole('The number of seasons'))
    .option('--seed <n>', 'the same seed rolls the same dice', whole('A seed'))
    .option('--dry-run', 'show what would happen, and change nothing')
    .action((file: string, options) => {
      open(file);
      closeSeasons(session, options);
    });

  program
    .command('check')
    .description('check the file, and its balances against its ledger')
    .argument('<file>')
    .action(async (file: string) => {
      const faults = await open(file).ledger.check();
      if (faults.length > 0) program.error(faults.join('\n'));
      say(`${file} is sound.`);
    });

  return program;
}
