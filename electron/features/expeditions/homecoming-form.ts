import { isPerson, isStanding } from '#shared/characters/character.ts';
import { mergeQuantities } from '#shared/collections.ts';
import type { AccountLine } from '#shared/expedition/account.ts';
import { provisionsStillToUse } from '#shared/expedition/rations.ts';
import type { Condition } from '#shared/items/item.ts';
import { byName } from '#shared/words.ts';
import type { Db } from '../../document/connection.ts';
import { readParty, requireStatus } from '../../store/expeditions.ts';
import type { HeldGear } from '../../store/gear.ts';
import { accountOf } from './account.ts';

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

export interface Homecoming {
  rows: HomecomingRow[];
  party: { id: number; name: string; dead: boolean; person: boolean; hasGear: boolean }[];
  /** What has already been entered at the table. */
  account: AccountLine[];
}

export function readHomecoming(db: Db, { id }: { id: number }): Homecoming {
  const party = readParty(db, id);
  const toUse = provisionsStillToUse(party, requireStatus(db, id, 'away'));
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
