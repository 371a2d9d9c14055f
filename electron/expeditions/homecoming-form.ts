import { isPerson, isStanding } from '#shared/character.ts';
import { mergeQuantities } from '#shared/collections.ts';
import type { AccountLine } from '#shared/expedition/account.ts';
import { eats, eatsFodder } from '#shared/expedition/party.ts';
import type { Condition } from '#shared/item.ts';
import { byName } from '#shared/words.ts';
import type { Db } from '../document/connection.ts';
import type { HeldGear } from '../roster/gear.ts';
import { accountOf } from './account.ts';
import { type Expedition, type Member, readParty, requireStatus } from './records.ts';

/** Standing gear is listed by who has it. The rest is pooled, as on the printed manifest. */
export const rowKey = ({ place, holderId, item, condition, ownerId }: HeldGear): string =>
  `${isStanding(place) ? holderId : 'party'} ${item.id} ${condition} ${ownerId}`;

export interface HomecomingRow {
  key: string;
  name: string;
  quantity: number;
  condition: Condition;
  /** Whose standing gear it is; null for packs and shared gear. */
  holder: string | null;
  /** Provisions for the days that were not played out at the table. */
  likelyUsed: number;
}

function dailyUse({ days, daysPassed, water, fodder }: Expedition, party: Member[]): Record<string, number> {
  const left = Math.max(0, days - daysPassed);
  const people = party.filter(eats).length;
  const beasts = party.filter(eatsFodder).length;
  return { food: left * people, water: water ? left * people : 0, fodder: fodder ? left * beasts : 0 };
}

export interface Homecoming {
  rows: HomecomingRow[];
  party: { id: number; name: string; dead: boolean; person: boolean; hasGear: boolean }[];
  /** What has already been entered at the table. */
  account: AccountLine[];
}

export function readHomecoming(db: Db, { id }: { id: number }): Homecoming {
  const party = readParty(db, id);
  const toUse = dailyUse(requireStatus(db, id, 'away'), party);
  const held = party.flatMap(({ character, gear }) =>
    gear.map((thing) => ({ ...thing, holder: character.name })),
  );
  const rows = mergeQuantities(held, rowKey).map((thing): HomecomingRow => {
    const { item, quantity, condition, place, holder } = thing;
    const staple = isStanding(place) ? '' : (item.key ?? '');
    const likelyUsed = Math.min(quantity, toUse[staple] ?? 0);
    toUse[staple] = (toUse[staple] ?? 0) - likelyUsed;
    return {
      key: rowKey(thing),
      name: item.name,
      quantity,
      condition,
      holder: isStanding(place) ? holder : null,
      likelyUsed,
    };
  });
  return {
    rows: rows.sort(byName),
    party: party.map(({ character, state, gear }) => ({
      id: character.id,
      name: character.name,
      dead: state === 'dead',
      person: isPerson(character),
      hasGear: gear.length > 0,
    })),
    account: accountOf(db, id),
  };
}
