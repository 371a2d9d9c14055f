import type { Art } from '#shared/magic/arts.ts';
import { Refusal } from '#shared/refusal.ts';
import { type Purse, pawnsExtracted, pawnsForStudy, pawnsOf } from '#shared/vis/pawns.ts';
import type { Db } from '../../document/connection.ts';
import { visExtractors } from '../../document/schema.ts';
import type { Done } from '../../session/session.ts';
import { requireInService } from '../../store/characters.ts';
import { type Entry, recordEvent } from '../../store/moves.ts';
import { gainingMoves, recordSpending } from './commands.ts';

interface SeasonOfWork extends Entry {
  characterId: number;
  /** Whose vis it is; the magus's own unless said. */
  purse?: Purse;
}

/** A season's study from vis. The pawns follow from the magus's score unless they are given. */
export function spendForStudy(
  db: Db,
  { characterId, purse = characterId, art, pawns, ...entry }: SeasonOfWork & { art: Art; pawns?: number },
): Done {
  const { name, arts } = requireInService(db, characterId);
  const amounts = [{ art, pawns: pawns ?? pawnsForStudy(arts[art] ?? 0).value }];
  const on = purse === characterId ? 'study' : `${name}'s study`;
  return recordSpending(db, { kind: 'studied', characterId }, { ...entry, purse, amounts, on });
}

/** The Creo Vim Lab Total last typed for each magus, by id. */
export const readLabTotals = (db: Db): Record<number, number> =>
  Object.fromEntries(
    db
      .select()
      .from(visExtractors)
      .all()
      .map(({ characterId, labTotal }) => [characterId, labTotal]),
  );

export function rememberLabTotal(db: Db, characterId: number, labTotal: number): void {
  db.insert(visExtractors)
    .values({ characterId, labTotal })
    .onConflictDoUpdate({ target: visExtractors.characterId, set: { labTotal } })
    .run();
}

/** A season's extraction of Vim from the aura. The Lab Total need be given only once. */
export function extractVis(
  db: Db,
  {
    characterId,
    purse = characterId,
    labTotal = readLabTotals(db)[characterId],
    ...entry
  }: SeasonOfWork & { labTotal?: number },
): Done {
  const { name } = requireInService(db, characterId);
  if (!labTotal) throw new Refusal(`Give ${name}'s Creo Vim Lab Total, which is then remembered.`);
  rememberLabTotal(db, characterId, labTotal);
  const pawns = pawnsExtracted(labTotal).value;
  recordEvent(
    db,
    { ...entry, kind: 'extracted', summary: `${name} extracted ${pawnsOf(pawns, 'Vim')}`, characterId },
    gainingMoves(db, purse, [{ art: 'Vim', pawns }]),
  );
  return { label: `${name} extracts ${pawnsOf(pawns, 'Vim')}` };
}
