import type { KnownTotal } from '../total.ts';
import { counted, formatNumber } from '../words.ts';
import { formatPounds, fromPounds } from './weight.ts';

export const POUNDS_PER_CUBIC_FOOT = {
  leaves: 20,
  wood: 37,
  wheat: 50,
  'olive oil': 57,
  water: 62,
  'beer or wine': 64,
  dirt: 94,
  stone: 155,
  gemstone: 235,
  iron: 490,
  silver: 655,
  gold: 1180,
} as const;
export type Material = keyof typeof POUNDS_PER_CUBIC_FOOT;

export const MATERIALS = Object.keys(POUNDS_PER_CUBIC_FOOT) as Material[];

/** In cubic feet: a cubic pace. */
export const INDIVIDUAL_OF_STONE = 27;

/** The value is a Weight. */
export function weightOfVolume(material: Material, cubicFeet: number): KnownTotal {
  const density = POUNDS_PER_CUBIC_FOOT[material];
  const value = fromPounds(cubicFeet * density);
  const volume = counted(cubicFeet, 'cubic foot', 'cubic feet');
  return {
    value,
    working: `${volume} of ${material} × ${formatNumber(density)} lb = ${formatPounds(value)}`,
  };
}
