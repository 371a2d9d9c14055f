import { isDeepStrictEqual } from 'node:util';
import { pounds } from '#shared/money/money.ts';
import {
  accountTerms,
  covenantFlags,
  folkFlags,
  incomeFlags,
  labFlags,
  visSourceFlags,
} from '../../../../formats/foundry/flags.ts';
import { SEASON_KEYS } from '../../../../formats/foundry/keys.ts';
import type { Reading } from '../reading.ts';
import { type Actor, type ActorItem, actorShape, itemShape } from './actor.ts';
import {
  coinLine,
  folkIn,
  incomeIn,
  isLivestock,
  labIn,
  visSourceIn,
  wealthInPence,
} from './covenant-entries.ts';
import { keptIn, withEdits } from './edits.ts';
import { asExported } from './own-character.ts';
import { placing } from './own-stacks.ts';

function readVisSource(row: ActorItem): Partial<Reading> {
  const { was, source } = keptIn(row, visSourceFlags);
  const figuresOf = (one: ActorItem): object => ({ form: '', ...visSourceIn(one) });
  const { secret, notes, ...facts } = withEdits(source, figuresOf(itemShape.parse(was)), figuresOf(row));
  return { visSources: [{ ...facts, ...(notes !== source.notes && { notes }), ifNew: { secret, notes } }] };
}

function readInhabitant(row: ActorItem): Partial<Reading> {
  if (isLivestock(row)) return {};
  const { was, rowId, folk } = keptIn(row, folkFlags);
  const figuresOf = (one: ActorItem): object => ({
    craft: '',
    savesOn: null,
    ...folkIn(one),
    name: undefined,
  });
  const facts = withEdits(folk, figuresOf(itemShape.parse(was)), figuresOf(row));
  return { covenfolk: [rowId === null ? { ...facts, name: row.name, onRoster: true } : { ...facts, rowId }] };
}

function readLab(row: ActorItem): Partial<Reading> {
  const { was, lab } = keptIn(row, labFlags);
  const [before, now] = [labIn(itemShape.parse(was)), labIn(row)];
  if (lab) return { labs: [withEdits(lab, before, now)] };
  return { labs: isDeepStrictEqual(before, now) ? [] : [now] };
}

function readIncome(row: ActorItem): Partial<Reading> {
  const [{ was, pence }, now] = [keptIn(row, incomeFlags), incomeIn(row)];
  return { income: [withEdits({ ...now, pence }, incomeIn(itemShape.parse(was)), now)] };
}

/** For the entries that our own export wrote, by their type. */
export const OWN_ENTRY_READERS: Map<string, (row: ActorItem) => Partial<Reading>> = new Map([
  ['visSourcesCovenant', readVisSource],
  ['inhabitant', readInhabitant],
  ['labCovenant', readLab],
  ['incomingSource', readIncome],
]);

const termsIn = ({ system: { season = '', yearlyExpenses } }: Pick<Actor, 'system'>): object => ({
  age: Math.max(0, SEASON_KEYS.indexOf(season)),
  tithes: Math.round(pounds(yearlyExpenses?.tithes?.amount ?? 0)),
  inflation: Math.round(pounds(yearlyExpenses?.inflation?.amount ?? 0)),
});

/** What a covenant that our own export wrote has besides its items. */
export function readOwnCovenant(actor: Actor): Partial<Reading> {
  const { was, terms, coin, savings, debts, carts } = keptIn(actor, covenantFlags);
  const before = actorShape.parse(was);
  // A change of wealth falls on the fullest store first.
  let change = wealthInPence(actor.system.finances?.wealth) - wealthInPence(before.system.finances?.wealth);
  const stock = coin
    .toSorted((a, b) => b.quantity - a.quantity)
    .map(({ whereabouts, quantity: had }) => {
      const quantity = Math.max(0, had + change);
      change -= quantity - had;
      return { ...coinLine(quantity), ...placing(whereabouts, actor.name) };
    });
  return {
    stock: change > 0 ? [coinLine(change)] : stock,
    characters: carts.map((cart) => ({ ...asExported(cart), doubts: [] })),
    terms: [accountTerms.parse(withEdits(terms, termsIn(before), termsIn(actor)))],
    savings,
    debts,
  };
}
