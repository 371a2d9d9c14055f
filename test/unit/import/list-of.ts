import type { ArrivingGear } from '#shared/catalogue/arrival.ts';

/** Gear in short: a catalogue key or the item's own name, and a count above one. */
export const listOf = (gear: ArrivingGear[]): string[] =>
  gear.map(
    ({ item, quantity }) => `${'name' in item ? item.name : item.key}${quantity > 1 ? ` ×${quantity}` : ''}`,
  );
