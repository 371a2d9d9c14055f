import type { CharacterFacts, StandingPlace } from './character.ts';
import type { ItemFacts } from './item.ts';

/** A thing that a character arrives with: a catalogue entry by its key, or else the storyguide's own item. */
export interface ArrivingGear {
  item: { key: string } | ItemFacts;
  quantity: number;
  place: StandingPlace;
}

/** A character on the way into the roster, from a template or an import. */
export interface Arrival {
  character: CharacterFacts;
  gear: ArrivingGear[];
}
