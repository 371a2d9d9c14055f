import { isPerson, isStanding } from '#shared/characters/character.ts';
import { mergeQuantities, remembering } from '#shared/collections.ts';
import type { GameDate } from '#shared/covenant/calendar.ts';
import type { AccountLine } from '#shared/expedition/account.ts';
import {
  type HomecomingRow,
  type HomecomingSection,
  likelyDays,
  withLikelyUse,
} from '#shared/expedition/homecoming.ts';
import { provisionsStillToUse } from '#shared/expedition/rations.ts';
import { byName } from '#shared/words.ts';
import type { Db } from '../../document/connection.ts';
import { readCharacter } from '../../store/characters.ts';
import { dateOnRoad, type Member, readParty, requireStatus } from '../../store/expeditions.ts';
import type { HeldGear } from '../../store/gear.ts';
import { readItems } from '../../store/items.ts';
import { accountOf } from './account.ts';

function sectionOf({ place, item }: HeldGear): HomecomingSection {
  if (isStanding(place)) return 'standing';
  if (['food', 'water', 'fodder'].includes(item.key ?? '')) return 'provisions';
  return place === 'share' ? 'shared' : 'packs';
}

export interface PartyGear extends HeldGear {
  characterId: number;
}

export const rowKey = (gear: PartyGear): string =>
  [
    isStanding(gear.place) ? gear.characterId : sectionOf(gear),
    gear.item.id,
    gear.condition,
    gear.ownerId,
  ].join(' ');

export const gearOfParty = (party: readonly Member[]): PartyGear[] =>
  party.flatMap(({ character, gear }) => gear.map((thing) => ({ ...thing, characterId: character.id })));

export interface Homecoming {
  rows: HomecomingRow[];
  party: { id: number; name: string; dead: boolean; person: boolean }[];
  /** How many have a pack. */
  packs: number;
  /** The provisions that one day uses, by the catalogue's key. */
  daily: Record<string, number>;
  date: GameDate;
  /** What has already been entered at the table. */
  account: (AccountLine & { bulk: boolean })[];
}

export function readHomecoming(db: Db, { id }: { id: number }): Homecoming {
  const expedition = requireStatus(db, id, 'away');
  const party = readParty(db, id);
  const daily = provisionsStillToUse(party, { ...expedition, days: 1, daysPassed: 0 });
  const nameOf = remembering((characterId: number) => readCharacter(db, characterId).name);
  const rows = mergeQuantities(gearOfParty(party), rowKey).map((gear): HomecomingRow => {
    const { item, quantity, condition, characterId, ownerId } = gear;
    const section = sectionOf(gear);
    return {
      key: rowKey(gear),
      section,
      name: item.name,
      quantity,
      condition,
      holder: section === 'standing' ? nameOf(characterId) : null,
      owner: ownerId === null ? null : nameOf(ownerId),
      provision: section === 'provisions' ? item.key : null,
      likelyUsed: 0,
    };
  });
  const { true: standing = [], false: pooled = [] } = Object.groupBy(
    rows,
    (row) => `${row.holder !== null}` as const,
  );
  const account = accountOf(db, id);
  const items = readItems(
    db,
    account.map(({ itemId }) => itemId),
  );
  return {
    rows: withLikelyUse(
      [...pooled.sort(byName), ...standing],
      daily,
      likelyDays(expedition) - expedition.daysPassed,
    ),
    party: party.map(({ character, state }) => ({
      id: character.id,
      name: character.name,
      dead: state === 'dead',
      person: isPerson(character),
    })),
    packs: party.filter(({ gear }) => gear.some(({ place }) => place === 'pack')).length,
    daily,
    date: dateOnRoad(db, expedition),
    account: account.map((line) => ({ ...line, bulk: items.get(line.itemId)?.bulk ?? false })),
  };
}
