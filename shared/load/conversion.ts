import { Refusal } from '../refusal.ts';
import { formatNumber } from '../words.ts';
import { burdenForLoad, loadForBurden } from './encumbrance.ts';
import {
  countedLoad,
  formatLoad,
  formatPounds,
  fromLoad,
  fromPounds,
  ONE_LOAD,
  toLoad,
  toPounds,
} from './weight.ts';

export interface Conversion {
  pounds: number;
  load: number;
  burden: number;
  working: string;
}

/** Any one of pounds, Load and Burden gives the other two. */
export function convert(
  unit: 'pounds' | 'load' | 'burden',
  amount: number,
  { single, unwieldy }: { single: boolean; unwieldy: boolean },
): Conversion {
  if (unit === 'burden' && !Number.isInteger(amount)) throw new Refusal('Burden is a whole number.');
  const weight = { pounds: fromPounds, load: fromLoad, burden: loadForBurden }[unit](amount);
  const asBulk = weight + (unwieldy ? ONE_LOAD : 0);
  const load = unit !== 'pounds' ? weight : single ? countedLoad({ weight, unwieldy, load: null }) : asBulk;
  const burden = burdenForLoad(load);
  const how =
    unit === 'pounds'
      ? [load > asBulk && ', rounded up', unwieldy && ', and 1 more for being unwieldy']
          .filter(Boolean)
          .join('')
      : '';
  const row = `Burden ${burden} runs from Load ${formatLoad(loadForBurden(burden))} until ${formatLoad(loadForBurden(burden + 1))}`;
  return {
    pounds: toPounds(weight),
    load: toLoad(load, 2),
    burden,
    working: `${formatPounds(weight)} at 7 lb to the Load${how && `${how},`} is Load ${formatNumber(toLoad(load, 2))}. ${row}.`,
  };
}
