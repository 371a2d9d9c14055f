import type { CharacterFacts, StandingPlace } from '../characters/character.ts';
import type { Item, ItemFacts } from '../items/item.ts';

/** Something for one of a character's places. */
export interface Outfit<I = Item> {
  item: I;
  quantity: number;
  place: StandingPlace;
}

/** A catalogue entry by its key, or else the storyguide's own item. */
export type ArrivingGear = Outfit<{ key: string } | ItemFacts>;

/** A character on the way into the roster, from a template or an import. */
export interface Arrival {
  character: CharacterFacts;
  gear: ArrivingGear[];
}
