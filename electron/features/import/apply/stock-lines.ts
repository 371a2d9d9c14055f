import * as input from '#shared/api/inputs.ts';
import { type Character, isStanding } from '#shared/characters/character.ts';
import { PLACE_NAMES, PLACES, type Place } from '#shared/expedition/party.ts';
import { fold } from '#shared/words.ts';
import type { Db } from '../../../document/connection.ts';
import { addStore, mainStore, placeOf, readStores } from '../../../store/holders.ts';
import type { Stack } from '../../../store/moves.ts';
import type { HeldStack } from '../../../store/stock.ts';
import type { StockReading } from '../read/reading.ts';
import type { Claim } from './claims.ts';
import { readNamesakes } from './namesakes.ts';

/** A row of stock, with its holder and its owner found in the covenant. */
export interface StockLine extends Stack, Pick<StockReading, 'exported' | 'uncounted'> {
  /** Who holds it, if the row gives it to somebody. */
  characterId: number | null;
  /** The row says where it is. */
  placed: boolean;
  /** What it gives to people who are not on the roster. */
  claims: Claim[];
}

/** "Piers (worn)" is a character's place; any other holder is all name. */
export function splitHolder(holder: string): { who: string; place?: Place } {
  const [, who = holder, where] = /^(.*) \((.*)\)$/.exec(holder) ?? [];
  const place = PLACES.find((one) => PLACE_NAMES[one] === where);
  return place ? { who, place } : { who: holder };
}

/** Finds the stores and the people that rows name, makes the stores that are new, and notes its doubts. */
export function linePlacer(
  db: Db,
  doubts: Set<string>,
): (reading: StockReading, itemId: number, stacks: HeldStack[]) => StockLine {
  const main = mainStore(db);
  const stores = new Map(readStores(db).map(({ id, name }) => [fold(name), id]));
  const roster = readNamesakes(db);

  /** Among namesakes, the one who has such things already. */
  function personCalled(name: string, has: (id: number) => boolean): Character | undefined {
    const namesakes = roster.get(fold(name)) ?? [];
    return (namesakes.length > 1 && namesakes.find(({ id }) => has(id))) || namesakes[0];
  }

  function holderOf(
    { holder, cache }: StockReading,
    stacks: HeldStack[],
  ): Pick<StockLine, 'holderId' | 'characterId'> {
    const store = holder ? stores.get(fold(holder)) : main.id;
    if (store || !holder) return { holderId: store ?? main.id, characterId: null };
    const { who, place } = splitHolder(holder);
    const character = personCalled(who, (id) => stacks.some(({ characterId }) => characterId === id));
    if (character) {
      const standing = place ?? 'worn';
      // Nobody has a pack or a share at home.
      const holderId = isStanding(standing) ? placeOf(db, character.id, standing) : main.id;
      return { holderId, characterId: character.id };
    }
    if (place && !isStanding(place)) return { holderId: main.id, characterId: null };
    const kind = cache ? 'cache' : 'store';
    const holderId = addStore(db, kind, input.name.parse(holder));
    stores.set(fold(holder), holderId);
    doubts.add(
      place
        ? `${who} is not on the roster. Their gear waits in a store of their name until the roster is imported.`
        : `${holder} is a new ${kind}.`,
    );
    return { holderId, characterId: null };
  }

  return (reading, itemId, stacks) => {
    const { holder, owner, quantity, condition = 'sound', exported, uncounted } = reading;
    const found = owner
      ? personCalled(owner, (id) => stacks.some(({ ownerId }) => ownerId === id))
      : undefined;
    const { holderId, characterId } = holderOf(reading, stacks);
    const claims: Claim[] = (reading.keptTo ?? [])
      .filter((name) => !roster.has(fold(name)))
      .map((claimant) => ({ claimant, itemId, holderId: null, condition: 'sound', quantity: 0 }));
    if (owner && !found && !/^(the )?covenant$/i.test(owner)) {
      doubts.add(`${owner} is not on the roster. The covenant holds what they own until they are imported.`);
      claims.push({ claimant: owner, itemId, holderId, condition, quantity });
    }
    const ownerId = found?.id ?? null;
    return {
      holderId,
      characterId,
      itemId,
      ownerId,
      condition,
      quantity,
      exported,
      uncounted,
      placed: Boolean(holder),
      claims,
    };
  };
}
