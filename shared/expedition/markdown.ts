import { formatPounds } from '../load/weight.ts';
import type { Manifest } from './manifest.ts';
import {
  CARRIER_HEADINGS,
  carrierCells,
  describeFood,
  describeRevision,
  particulars,
  remarks,
  whoHas,
} from './manifest-words.ts';
import { nameThing } from './thing.ts';

/** So that a name is never read as markup. */
const plain = (text: string): string => text.replace(/[\\`*_[\]<>|#~&]/g, '\\$&');

function table(headings: string[], rows: string[][]): string {
  const line = (cells: string[]): string => `| ${cells.map(plain).join(' | ')} |`;
  return [line(headings), line(headings.map(() => '---')), ...rows.map(line)].join('\n');
}

/** The manifest for a saga's wiki or chat. */
export const manifestAsMarkdown = (manifest: Manifest): string =>
  `${[
    `# ${plain(manifest.name)}`,
    `${plain(manifest.covenant.name)} · ${describeRevision(manifest)}`,
    particulars(manifest)
      .map(([name, value]) => `- **${name}:** ${plain(value)}`)
      .join('\n'),
    '## Carriers',
    table(CARRIER_HEADINGS, manifest.carriers.map(carrierCells)),
    `## Shared gear, ${formatPounds(manifest.sharedWeight)}`,
    table(
      ['Thing', 'Weight', 'Who has it'],
      manifest.shared.map((thing) => [
        nameThing(thing),
        formatPounds(thing.weight * thing.quantity),
        whoHas(thing).join(', '),
      ]),
    ),
    '## Food',
    describeFood(manifest),
    ...remarks(manifest).flatMap(([heading, text]) => [`## ${heading}`, plain(text)]),
  ].join('\n\n')}\n`;
