import type { ArrivingGear } from '#shared/arrival.ts';
import type { CharacterFacts } from '#shared/character.ts';

/** A character as a file gives it. What the file does not say is left out, so that an update leaves it alone. */
export interface CharacterReading {
  character: Pick<CharacterFacts, 'name'> & Partial<CharacterFacts>;
  gear?: ArrivingGear[];
  /** The source's own figures, to compare with the rules. */
  printed?: { encumbrance: number; burden: number | null };
  doubts: string[];
}
