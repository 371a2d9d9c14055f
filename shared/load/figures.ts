import { sum } from '../collections.ts';
import { signed } from '../words.ts';
import {
  type Bearer,
  burdenBorneFreely,
  burdenForLoad,
  burdenOf,
  effectiveStrength,
  encumbranceOf,
} from './encumbrance.ts';
import { formatLoad, type Weight } from './weight.ts';

/** One addend of a Load, such as the worn gear or the pack. */
export interface LoadPart {
  name: string;
  load: Weight;
}

export interface Figures {
  load: Weight;
  burden: number;
  encumbrance: number;
  /** The arithmetic, a step to a line. */
  working: string[];
}

function strengthStep(bearer: Bearer): string {
  const free = burdenBorneFreely(bearer);
  if (bearer.strength < 0) return `Strength ${signed(bearer.strength)} takes nothing off`;
  return effectiveStrength(bearer) === bearer.strength
    ? `less Strength ${free}`
    : `less Strength ${free} (${signed(bearer.strength)} and half again for four feet)`;
}

export function figuresOf(bearer: Bearer, parts: readonly LoadPart[]): Figures {
  const load = sum(parts, (part) => part.load);
  const burden = burdenOf(bearer, load);
  const encumbrance = encumbranceOf(bearer, load);
  const addends = parts
    .filter((part) => part.load > 0)
    .map((part) => `${part.name} ${formatLoad(part.load)}`);
  const halved = bearer.greatBearer ? `, halved to ${burden} for a Great Bearer` : '';
  return {
    load,
    burden,
    encumbrance,
    working: [
      `${addends.join(' + ') || 'nothing'} = Load ${formatLoad(load)}`,
      `Burden ${burdenForLoad(load)}${halved}`,
      `${strengthStep(bearer)} = Encumbrance ${encumbrance}`,
    ],
  };
}
