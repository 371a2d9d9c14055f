import { Refusal } from '#shared/refusal.ts';
import { counted, listed } from '#shared/words.ts';
import type { Db } from '../document/connection.ts';
import { applyCharacters } from './apply-characters.ts';
import { applyStock } from './apply-stock.ts';
import type { ImportChoices } from './choices.ts';
import type { Outcome } from './outcome.ts';
import type { Reading } from './reading.ts';
import { isBlank, restoreWhole } from './whole.ts';

export interface Report extends Pick<Reading, 'tables' | 'faults' | 'doubts' | 'ambiguous'> {
  label: string;
  /** "6 added, 1 changed". */
  summary: string;
  outcomes: Outcome[];
  /** Why it cannot go ahead as it stands. */
  obstacle: string | null;
}

const FAULTS_NAMED = 10;

function obstacleTo(
  { faults, ambiguous, tables, characters, stock, whole, doubts }: Reading,
  { skipFaults }: ImportChoices,
): string | null {
  if (ambiguous.length > 0)
    return `${ambiguous[0]} could have a decimal mark or a thousands mark. Say whether decimals are written with a point or a comma.`;
  if (faults.length > 0 && !skipFaults) {
    return [
      `${counted(faults.length, 'row')} cannot be read. Mend the file, or choose to skip such rows.`,
      ...faults.slice(0, FAULTS_NAMED),
    ].join('\n');
  }
  if (characters.length + stock.length + whole.length > 0) return null;
  const unknown = tables.find(({ kind }) => kind === null);
  if (unknown)
    return `${unknown.name} has no stat block, which has a line starting “Characteristics:”, and no column headed Item or Name.`;
  // An actor with nothing to bring in has said so in its doubts.
  return doubts.length > 0 && tables.length === 0
    ? null
    : 'There is nothing to import: the table has headings but no rows.';
}

/** Does the import. The review runs this very function and rolls it back, so it shows exactly what will happen. */
export function applyReading(db: Db, reading: Reading, choices: ImportChoices): Report {
  const {
    tables,
    faults,
    ambiguous,
    whole: [whole],
  } = reading;
  const leaveOut = new Set(choices.leaveOut);
  const restores = whole !== undefined && isBlank(db);
  if (restores) restoreWhole(db, whole);
  const people = applyCharacters(db, reading.characters, leaveOut);
  const stock = applyStock(db, reading.stock, leaveOut);

  const outcomes = [...people, ...stock.outcomes];
  const counts = [...Map.groupBy(outcomes, ({ action }) => action)].map(
    ([action, those]) => `${those.length} ${action}`,
  );
  const what = [
    people.length > 0 && counted(people.length, 'character'),
    stock.outcomes.length > 0 && counted(stock.outcomes.length, 'item'),
  ];
  const doubts = [
    ...reading.doubts,
    ...stock.doubts,
    ...(choices.skipFaults ? faults.map((fault) => `Skipped: ${fault}`) : []),
    ...tables
      .filter(({ kind }) => kind === null)
      .map(({ name }) => `${name} has no column of names, and is left out.`),
    ...(whole && !restores
      ? [
          'Only the roster and the stock are read. For its ledger and expeditions too, import the file into a new covenant.',
        ]
      : []),
  ];
  return {
    label: `Import ${restores ? 'a whole covenant' : listed(what.filter((part) => part !== false)) || 'nothing'}`,
    summary: restores
      ? 'The whole covenant, with its ledger and expeditions'
      : counts.join(', ') || 'Nothing',
    obstacle: obstacleTo(reading, choices),
    doubts: [...new Set(doubts)],
    outcomes,
    tables,
    faults,
    ambiguous,
  };
}

export function importReading(db: Db, reading: Reading, choices: ImportChoices): Report {
  const obstacle = obstacleTo(reading, choices);
  if (obstacle) throw new Refusal(obstacle);
  return applyReading(db, reading, choices);
}
