import { z } from 'zod';
import * as input from '#shared/api/inputs.ts';
import { BOUNDS } from '#shared/bounds.ts';
import { COIN } from '#shared/catalogue/gear.ts';
import { artCalled } from '#shared/magic/arts.ts';
import { formatMoney, MOST_SILVER, parseMoney, pounds } from '#shared/money/money.ts';
import { Refusal } from '#shared/refusal.ts';
import { COSTS, costSavedBy } from '#shared/treasury/crafts.ts';
import { FIELDS_OF_WORK, ONE_TO_A_ROW, SEASON_KEYS } from '../../../../formats/foundry/keys.ts';
import { covenfolkKindCalled } from '../covenfolk-words.ts';
import {
  type CovenfolkReading,
  type IncomeReading,
  type LabReading,
  type Reading,
  type StockReading,
  type VisSourceReading,
  withoutUnsaid,
} from '../reading.ts';
import type { ActorItem } from './actor.ts';
import { ownFacts, plainName } from './actor-gear.ts';
import { choice, count, flag, number, text } from './fields.ts';

const fields = z.object({
  art: choice,
  pawns: count,
  season: choice,
  place: text,
  form: text,
  category: text,
  job: text,
  isRare: flag,
  isSpecialist: flag,
  specialistType: text,
  fieldOfWork: text,
  upkeep: count,
  usage: text,
  incoming: count,
  score: number,
});

const lineOf = (typed: string | undefined): string | undefined => input.line.parse(typed ?? '') || undefined;

function readStores(row: ActorItem): Partial<Reading> {
  const ifNew = input.itemInput.parse(ownFacts(row, plainName(row.name)));
  return {
    stock: [
      { item: { name: ifNew.name }, ifNew, quantity: input.count.parse(Math.ceil(row.system.quantity ?? 1)) },
    ],
  };
}

export function visSourceIn({ name, raw }: ActorItem): VisSourceReading {
  const { art = '', pawns = 0, season = '', place, form } = fields.parse(raw);
  const when = SEASON_KEYS.indexOf(season);
  return withoutUnsaid({
    name: input.name.parse(name),
    art: artCalled(art) ?? null,
    pawns: input.whole('Pawns', 0, BOUNDS.quantity).parse(pawns),
    seasons: when < 0 ? undefined : [when],
    form: lineOf(form),
    notes: input.notes.parse(place ?? '') || undefined,
  });
}

export function folkIn({ name, type, system, raw }: ActorItem): CovenfolkReading {
  const {
    category = type.replace(/^habitant/, ''),
    job,
    isRare,
    isSpecialist,
    specialistType,
    score,
    fieldOfWork,
  } = fields.parse(raw);
  const kind = covenfolkKindCalled(category.replace(/^habitants$/i, 'dependents'));
  if (!kind) throw new Refusal(`“${category}” is no kind of covenfolk.`);
  const skilled = kind === 'craftsman' || kind === 'specialist';
  const cost = COSTS.find((one) => FIELDS_OF_WORK[one] === fieldOfWork);
  return withoutUnsaid({
    kind,
    name: lineOf(name),
    count: ONE_TO_A_ROW.includes(kind) ? 1 : input.count.parse(system.quantity ?? 1),
    craft: skilled ? (lineOf(job) ?? lineOf(specialistType?.replace(/^other$/, ''))) : undefined,
    score: skilled ? input.whole('A score', 0, BOUNDS.score).optional().parse(score) : undefined,
    rare: kind === 'craftsman' ? (isRare ?? isSpecialist) : undefined,
    savesOn: skilled && cost !== costSavedBy(job ?? '') ? cost : undefined,
  });
}

export const isLivestock = ({ type, raw }: ActorItem): boolean =>
  /livestock$/i.test(`${raw.category ?? type}`);

const readInhabitant = (row: ActorItem): Partial<Reading> =>
  isLivestock(row)
    ? { doubts: [`${row.name}: livestock are not covenfolk, and are not read.`] }
    : { covenfolk: [folkIn(row)] };

export function labIn({ name, raw }: ActorItem): LabReading {
  const { upkeep = 0, usage } = fields.parse(raw);
  const use = usage === 'light' || usage === 'heavy' ? usage : 'typical';
  return { name: input.name.parse(name), upkeep: input.score('Upkeep').parse(upkeep), use };
}

export function incomeIn({ name, raw }: ActorItem): IncomeReading {
  const { incoming = 0 } = fields.parse(raw);
  return { name: input.name.parse(name), pence: Math.round(parseMoney(`£${incoming}`)) };
}

export function wealthInPence(wealth = 0): number {
  if (pounds(wealth) >= 0 && pounds(wealth) <= MOST_SILVER) return Math.round(pounds(wealth));
  throw new Refusal(`It must be a number of pounds, from nothing to ${formatMoney(MOST_SILVER)}.`);
}

export const coinLine = (pence: number): StockReading => ({ item: { name: COIN.name }, quantity: pence });

const READERS = new Map<string, (row: ActorItem) => Partial<Reading>>([
  ['weapon', readStores],
  ['armor', readStores],
  ['item', readStores],
  ['visSourcesCovenant', (row) => ({ visSources: [visSourceIn(row)] })],
  ['inhabitant', readInhabitant],
  ['labCovenant', (row) => ({ labs: [labIn(row)] })],
  ['incomingSource', (row) => ({ income: [incomeIn(row)] })],
]);

/** How an entry of a covenant that is not magic is read; undefined if it is not. */
export const covenantReaderFor = ({ type }: ActorItem): ((row: ActorItem) => Partial<Reading>) | undefined =>
  READERS.get(type.replace(/^habitant.*/, 'inhabitant'));
