import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { isStanding } from '#shared/characters/character.ts';
import { PLACE_NAMES } from '#shared/expedition/party.ts';
import { kindOf } from '#shared/items/item.ts';
import { visItem } from '#shared/items/magic.ts';
import {
  boundFlags,
  FLAG_SCOPE,
  type KeptItem,
  keptItem,
  stackFlags,
  type Whereabouts,
} from '../../../../formats/foundry/flags.ts';
import { storedCount } from '../../../../formats/stock-table.ts';
import type { GearReading, StockReading } from '../reading.ts';
import { type ActorItem, itemShape } from './actor.ts';
import { ownFacts } from './actor-gear.ts';
import { artOfVis, enchantmentOf, textsOf } from './actor-magic.ts';
import { isOurs, keptIn, withEdits } from './edits.ts';

const STACKS = ['weapon', 'armor', 'item', 'vis', 'book', 'laboratoryText'];

const bindingOf = ({ flags }: ActorItem): z.infer<typeof boundFlags> | undefined =>
  boundFlags.safeParse(flags?.[FLAG_SCOPE]).data;

export const isOwnStack = (row: ActorItem): boolean =>
  STACKS.includes(row.type) && isOurs(row) && !bindingOf(row);

/** Puts lab texts back in the volumes that our export wrote them beside. One whose volume has gone stays loose. */
export function rebound(rows: ActorItem[]): ActorItem[] {
  const volumes = new Set(rows.flatMap((row) => (row.type === 'book' && isOwnStack(row) ? row._id : [])));
  const parts = Map.groupBy(rows, (row) => bindingOf(row)?.volume ?? null);
  return rows.flatMap((row) => {
    if (volumes.has(bindingOf(row)?.volume ?? '')) return [];
    const own = parts.get(row._id ?? '')?.map((part) => ({ ...part, index: bindingOf(part)?.index ?? 0 }));
    if (!own || !volumes.has(row._id)) return row;
    const topics = z.array(z.unknown()).catch([]).parse(row.raw.topics);
    for (const { name, raw, index } of own.sort((a, b) => a.index - b.index))
      topics.splice(index, 0, { ...raw, category: 'labText', labtextTitle: name, labtext: raw });
    return { ...row, raw: { ...row.raw, topics } };
  });
}

/** What Foundry's own fields say of the item. */
function figuresOf(row: ActorItem): object {
  const { name, type } = row;
  if (type === 'vis') return { name, vis: { art: artOfVis(row) } };
  const isBook = type === 'book' || type === 'laboratoryText';
  return { ...(isBook ? { name, texts: textsOf(row) } : ownFacts(row, name)), ...enchantmentOf(row) };
}

function edited(kept: KeptItem, was: ActorItem, row: ActorItem): KeptItem {
  const item = withEdits(kept, figuresOf(was), figuresOf(row));
  if (item.vis && !isDeepStrictEqual(item, kept)) {
    const { name, vis } = visItem({
      art: item.vis.art,
      form: item.name === kept.name ? item.vis.form : item.name,
    });
    return { ...item, name, vis };
  }
  // A stated Load would stand against the new weight.
  return item.weight === kept.weight ? item : { ...item, load: null };
}

export function placing(
  { place, own, ...rest }: Whereabouts,
  actorName: string,
): Omit<StockReading, 'item' | 'quantity'> {
  return {
    ...rest,
    ...(own && { owner: actorName }),
    ...(place && { holder: `${actorName} (${place === 'quarters' ? place : PLACE_NAMES[place]})` }),
  };
}

/** The actor that a row is found on. `id` is null for our covenant, and undefined for an actor that we did not write. */
export interface Keeper {
  name: string;
  id?: number | null;
  isCharacter: boolean;
}

/** A row that our own export wrote. */
export function readOwnStack(row: ActorItem, keeper: Keeper): { stock: StockReading[]; gear: GearReading[] } {
  const kept = keptIn(row, stackFlags);
  const item = keptItem.parse(edited(kept.item, itemShape.parse(kept.was), row));
  const quantity = storedCount.parse(row.system.quantity ?? 1);
  const isEdited = !isDeepStrictEqual(item, kept.item);

  // It has been dragged to another actor.
  const moved = kept.characterId !== keeper.id;
  const stays = kindOf(item) === 'vis' || kindOf(item) === 'book';
  const usualPlace: Whereabouts = keeper.isCharacter ? { place: stays ? 'quarters' : 'worn', own: true } : {};
  const whereabouts = moved ? { ...usualPlace, condition: kept.whereabouts.condition } : kept.whereabouts;
  const { place } = whereabouts;
  const isGear = moved ? kindOf(item) === 'gear' && !item.effects : kept.usual;
  if (isGear && !isEdited && place && isStanding(place))
    return { stock: [], gear: quantity > 0 ? [{ item, quantity, place, exact: true }] : [] };

  const line = { ...placing(whereabouts, keeper.name), item, was: kept.item, quantity };
  if (!isEdited || !kept.shared) return { stock: [line], gear: [] };
  // One sword that is altered must not alter every sword of its kind.
  const needsName = kindOf(item) === 'gear' && item.name === kept.item.name;
  const own = needsName ? { ...item, name: `${item.name} (${keeper.name})` } : item;
  const replaced = moved ? [] : [{ ...line, item: kept.item, quantity: 0 }];
  return { stock: [...replaced, { ...line, item: own, was: own }], gear: [] };
}
