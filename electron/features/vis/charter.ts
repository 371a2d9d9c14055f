import { and, between, eq } from 'drizzle-orm';
import { sum } from '#shared/collections.ts';
import { type GameDate, gameDate, yearOf } from '#shared/covenant/calendar.ts';
import { Refusal } from '#shared/refusal.ts';
import {
  AEGIS_ARTS,
  amountsOf,
  type Charter,
  NO_CHARTER,
  type PawnsByArt,
  proposePay,
  splitBetween,
  totalPawns,
} from '#shared/vis/charter.ts';
import { type Purse, pawnsForRitual, type VisAmount } from '#shared/vis/pawns.ts';
import { counted } from '#shared/words.ts';
import type { Db } from '../../document/connection.ts';
import { events, visCharter } from '../../document/schema.ts';
import type { Done } from '../../session/session.ts';
import { readCharacter } from '../../store/characters.ts';
import { notReversed, recordEvent } from '../../store/moves.ts';
import { readSettings } from '../../store/settings.ts';
import { passingMoves, recordSpending } from './commands.ts';
import { isFree, keepingOf, pawnsByArt, readVisLots, visDrawer } from './lots.ts';
import { magiInService } from './stocks.ts';

export function readCharter(db: Db): Charter {
  const { id: _id, ...charter } = db.select().from(visCharter).get() ?? { id: 0, ...NO_CHARTER };
  return charter;
}

export function setCharter(db: Db, charter: Charter): Done {
  db.insert(visCharter)
    .values({ id: 1, ...charter })
    .onConflictDoUpdate({ target: visCharter.id, set: charter })
    .run();
  return { label: 'Change the charter' };
}

function doneThisYear(db: Db, kind: 'aegis' | 'wages'): GameDate | null {
  const year = yearOf(readSettings(db).date);
  const inYear = between(events.date, gameDate(year, 0), gameDate(year + 1, 0) - 1);
  return (
    db
      .select({ date: events.date })
      .from(events)
      .where(and(inYear, eq(events.kind, kind), notReversed))
      .get()?.date ?? null
  );
}

const freeStock = (db: Db): PawnsByArt => pawnsByArt(readVisLots(db, 'covenant').filter(isFree));

export interface AegisProposal {
  level: number;
  pawns: number;
  working: string;
  /** From the covenant's stores, and `short` more that they lack. */
  amounts: VisAmount[];
  short: number;
  /** When it was paid for this year, if it was. */
  paid: GameDate | null;
}

/** Null until the charter gives the Aegis a level. */
export function proposeAegis(db: Db): AegisProposal | null {
  const { aegisLevel: level } = readCharter(db);
  if (!level) return null;
  const { value: pawns, working } = pawnsForRitual(level);
  const split = splitBetween(AEGIS_ARTS, pawns, freeStock(db));
  return {
    level,
    pawns,
    working,
    amounts: amountsOf(split),
    short: pawns - totalPawns(split),
    paid: doneThisYear(db, 'aegis'),
  };
}

/** As proposed, unless told whose vis and how much. */
export function payForAegis(db: Db, { purse, amounts }: { purse?: Purse; amounts?: VisAmount[] } = {}): Done {
  const on = 'the Aegis of the Hearth';
  if (amounts) return recordSpending(db, { kind: 'aegis' }, { purse: purse ?? 'covenant', amounts, on });
  const aegis = proposeAegis(db);
  if (!aegis) throw new Refusal('The charter gives the Aegis no level yet.');
  if (aegis.short > 0)
    throw new Refusal(
      `The Aegis takes ${counted(aegis.pawns, 'pawn')} of Rego or Vim, and the stores have ${aegis.pawns - aegis.short} outside the reserve.`,
    );
  const spending = { purse: 'covenant', amounts: aegis.amounts, on } as const;
  return recordSpending(db, { kind: 'aegis' }, spending, visDrawer(db, 'covenant', isFree));
}

export interface Wage {
  characterId: number;
  pawns: PawnsByArt;
}

export interface WagesProposal {
  wages: (Wage & { name: string })[];
  each: number;
  working: string[];
  /** What they may be paid from. */
  stock: PawnsByArt;
  /** When they were paid this year, if they were. */
  paid: GameDate | null;
}

export function proposeWages(db: Db): WagesProposal {
  const [magi, stock] = [magiInService(db), freeStock(db)];
  const { pay, each, working } = proposePay(
    readCharter(db),
    stock,
    magi.length,
    doneThisYear(db, 'aegis') === null,
  );
  const wages = magi.map(({ id, name }, index) => ({ characterId: id, name, pawns: pay[index] ?? {} }));
  return { wages, each, working, stock, paid: doneThisYear(db, 'wages') };
}

/** From the covenant's stores into each one's sanctum, and never from the reserve. */
export function payWages(db: Db, { wages }: { wages: Wage[] }): Done {
  const paid = wages.filter(({ pawns }) => totalPawns(pawns) > 0);
  const [first, second] = paid;
  if (!first) throw new Refusal('There is nothing to pay: every figure is 0.');
  const draw = visDrawer(db, 'covenant', isFree);
  const moves = paid.flatMap(({ characterId, pawns }) =>
    passingMoves(amountsOf(pawns).flatMap(draw), keepingOf(db, characterId)),
  );
  const total = sum(paid, ({ pawns }) => totalPawns(pawns));
  const whom = second ? `${paid.length} magi` : readCharacter(db, first.characterId).name;
  const what = `${counted(total, 'pawn')} of vis to ${whom}`;
  recordEvent(db, { kind: 'wages', summary: `Paid ${what}` }, moves);
  return { label: `Pay ${what}` };
}
