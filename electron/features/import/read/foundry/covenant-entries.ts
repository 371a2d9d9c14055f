import { z } from 'zod';
import * as input from '#shared/api/inputs.ts';
import { BOUNDS } from '#shared/bounds.ts';
import { SEASONS } from '#shared/covenant/calendar.ts';
import { artCalled } from '#shared/magic/arts.ts';
import { parseMoney } from '#shared/money/money.ts';
import { Refusal } from '#shared/refusal.ts';
import { covenfolkKindCalled } from '../covenfolk-words.ts';
import { type Reading, withoutUnsaid } from '../reading.ts';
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
  owner: text,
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

function readVisSource({ name, raw }: ActorItem): Partial<Reading> {
  const { art = '', pawns = 0, season, place, form } = fields.parse(raw);
  const when = SEASONS.findIndex((one) => one.toLowerCase() === season);
  const source = withoutUnsaid({
    name: input.name.parse(name),
    art: artCalled(art) ?? null,
    pawns: input.whole('Pawns', 0, BOUNDS.quantity).parse(pawns),
    seasons: when < 0 ? undefined : [when],
    form: lineOf(form),
    notes: input.notes.parse(place ?? '') || undefined,
  });
  return { visSources: [source] };
}

/** Foundry counts each of these as one, whatever the row's quantity. */
const ONE_TO_A_ROW = ['magus', 'companion', 'specialist'];

function readInhabitant({ name, type, system, raw }: ActorItem): Partial<Reading> {
  const {
    category = type.replace(/^habitant/, ''),
    job,
    isRare,
    isSpecialist,
    specialistType,
    score,
  } = fields.parse(raw);
  if (/^livestock$/i.test(category))
    return { doubts: [`${name}: livestock are not covenfolk, and are not read.`] };
  const kind = covenfolkKindCalled(category.replace(/^habitants$/i, 'dependents'));
  if (!kind) throw new Refusal(`“${category}” is no kind of covenfolk.`);
  const skilled = kind === 'craftsman' || kind === 'specialist';
  const folk = withoutUnsaid({
    kind,
    name: lineOf(name),
    count: ONE_TO_A_ROW.includes(kind) ? 1 : input.count.parse(system.quantity ?? 1),
    craft: skilled ? (lineOf(job) ?? lineOf(specialistType?.replace(/^other$/, ''))) : undefined,
    score: skilled ? input.whole('A score', 0, BOUNDS.score).optional().parse(score) : undefined,
    rare: kind === 'craftsman' ? (isRare ?? isSpecialist) : undefined,
  });
  return { covenfolk: [folk] };
}

function readLab({ name, raw }: ActorItem): Partial<Reading> {
  const { owner, upkeep = 0, usage } = fields.parse(raw);
  const use = usage === 'light' || usage === 'heavy' ? usage : 'standard';
  return {
    labs: [
      {
        name: input.name.parse(name),
        owner: lineOf(owner),
        upkeep: input.score('Upkeep').parse(upkeep),
        use,
      },
    ],
  };
}

function readIncome({ name, raw }: ActorItem): Partial<Reading> {
  const { incoming = 0 } = fields.parse(raw);
  return { income: [{ name: input.name.parse(name), pence: Math.round(parseMoney(`£${incoming}`)) }] };
}

const READERS = new Map([
  ['weapon', readStores],
  ['armor', readStores],
  ['item', readStores],
  ['visSourcesCovenant', readVisSource],
  ['inhabitant', readInhabitant],
  ['labCovenant', readLab],
  ['incomingSource', readIncome],
]);

/** How an entry of a covenant that is not magic is read; undefined if it is not. */
export const covenantReaderFor = ({ type }: ActorItem): ((row: ActorItem) => Partial<Reading>) | undefined =>
  READERS.get(type.replace(/^habitant.*/, 'inhabitant'));
