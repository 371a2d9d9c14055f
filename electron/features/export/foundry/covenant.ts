import type { Character } from '#shared/characters/character.ts';
import { sum } from '#shared/collections.ts';
import { SEASONS } from '#shared/covenant/calendar.ts';
import { kindOf } from '#shared/items/item.ts';
import { inPounds } from '#shared/money/money.ts';
import { countOf, FOLK, pointsEach } from '#shared/treasury/covenfolk.ts';
import type { CovenfolkKind } from '#shared/treasury/covenfolk-kinds.ts';
import { BOOK_WORKERS, craftCalled, isRareOn } from '#shared/treasury/crafts.ts';
import { type Laboratory, standardLabs } from '#shared/treasury/laboratories.ts';
import { costOf } from '#shared/treasury/savings.ts';
import { harvestSeasons, type VisSource } from '#shared/vis/sources.ts';
import { capitalized, listed } from '#shared/words.ts';
import type { Db } from '../../../document/connection.ts';
import {
  covenantFlags,
  folkFlags,
  incomeFlags,
  labFlags,
  visSourceFlags,
} from '../../../formats/foundry/flags.ts';
import { FIELDS_OF_WORK, ONE_TO_A_ROW, SEASON_KEYS } from '../../../formats/foundry/keys.ts';
import { readSettings } from '../../../store/settings.ts';
import { readDebts } from '../../../store/silver.ts';
import { readVisSources } from '../../../store/vis-sources.ts';
import { type FolkRow, readBasis } from '../../treasury/basis.ts';
import { artKey, type FoundryDocument, flagged, paragraphs, withIds } from './documents.ts';
import { UNKNOWN_ART } from './magic.ts';
import { type NamedStack, stackDocuments, whereaboutsOf } from './stacks.ts';

function visSourceDocument(source: VisSource): FoundryDocument {
  const { name, art, pawns, form, secret, notes } = source;
  const seasons = harvestSeasons(source);
  const description = paragraphs(
    secret && 'Secret.',
    art === null && 'Its Art is not known.',
    seasons.length > 1 && `Harvested in ${listed(seasons.map((season) => SEASONS[season] ?? ''))}.`,
    notes,
  );
  const system = {
    art: artKey(art ?? UNKNOWN_ART),
    pawns,
    form,
    season: SEASON_KEYS[seasons[0] ?? 0],
    description,
  };
  return flagged({ name, type: 'visSourcesCovenant', system }, visSourceFlags, { source });
}

/** Where Foundry's word is not our plural. It has no nobles. */
const CATEGORIES: Partial<Record<CovenfolkKind, string>> = {
  noble: 'companions',
  grog: 'turbula',
  dependent: 'dependants',
};

const MOST_ROWS = 200;

function inhabitants(folk: FolkRow): FoundryDocument[] {
  const { id, name, kind, count, craft, score, rare } = folk;
  const cost = costOf(folk);
  const writes = BOOK_WORKERS.includes(craftCalled(craft) ?? '');
  const rows = ONE_TO_A_ROW.includes(kind === 'noble' ? 'companion' : kind) && count <= MOST_ROWS ? count : 1;
  const system = {
    category: CATEGORIES[kind] ?? FOLK[kind].many,
    quantity: count / rows,
    job: craft,
    score: score ?? 0,
    isRare: rare ?? isRareOn(cost),
    fieldOfWork: cost ? FIELDS_OF_WORK[cost] : writes ? 'books' : 'none',
    actorId: null,
  };
  const title = name ?? capitalized(craft || (count > rows ? FOLK[kind].many : kind));
  return Array.from({ length: count > 0 ? rows : 0 }, () =>
    flagged({ name: title, type: 'inhabitant', system }, folkFlags, {
      rowId: name === null ? id : null,
      folk: { ...folk, count: count / rows },
    }),
  );
}

function labDocument(lab: Laboratory | null, index: number): FoundryDocument {
  const { name = `Laboratory ${index + 1}`, upkeep = 0, use = 'typical' } = lab ?? {};
  const usage = { none: 'light', light: 'light', typical: 'standard', heavy: 'heavy' }[use];
  const description = paragraphs(use === 'none' && 'Not in use.');
  return flagged({ name, type: 'labCovenant', system: { upkeep, usage, description } }, labFlags, { lab });
}

/** Foundry has no pence. */
const wholePounds = (pence: number): number => Math.round(inPounds(pence));

/** `stacks` are those that are in no character's file. */
export function covenantActor(db: Db, stacks: NamedStack[], carts: Character[]): FoundryDocument {
  const { terms, folk, labs, magic, incomes } = readBasis(db);
  const { coin = [], things = [] } = Object.groupBy(stacks, ({ item, ownerId }) =>
    kindOf(item) === 'coin' && ownerId === null ? 'coin' : 'things',
  );
  const livesWell = pointsEach({ kind: 'grog', points: null }, terms.age) > 1;
  const system = {
    season: SEASON_KEYS[terms.age],
    modifiersLife: livesWell ? { magi: 2, mundane: 1 } : { magi: 1, mundane: 0 },
    finances: { wealth: Math.floor(inPounds(sum(coin, ({ quantity }) => quantity))) },
    yearlyExpenses: {
      tithes: { amount: wholePounds(terms.tithes) },
      inflation: { amount: wholePounds(terms.inflation) },
    },
  };
  const unlisted = Array<null>(Math.min(MOST_ROWS, standardLabs(labs, countOf(folk, 'magus')))).fill(null);
  const items = [
    ...stackDocuments(things),
    ...readVisSources(db).map(visSourceDocument),
    ...folk.flatMap(inhabitants),
    ...[...labs, ...unlisted].map(labDocument),
    ...incomes.map(({ name, pence }) =>
      flagged({ name, type: 'incomingSource', system: { incoming: wholePounds(pence) } }, incomeFlags, {
        pence,
      }),
    ),
  ];
  const actor = flagged({ name: readSettings(db).name, type: 'covenant', system, items: [] }, covenantFlags, {
    terms,
    coin: coin.map((stack) => ({ whereabouts: whereaboutsOf(stack), quantity: stack.quantity })),
    savings: magic,
    debts: readDebts(db),
    carts,
  });
  return { ...actor, items: withIds(items) };
}
