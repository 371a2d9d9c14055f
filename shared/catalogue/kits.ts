/** One line of a kit. `Thing` is a catalogue key here, and an item once it is in a covenant. */
export interface KitLine<Thing> {
  item: Thing;
  /** Taken instead when the stores lack the first. */
  or: Thing | null;
  count: number;
  perMagus: boolean;
  /** On different backs. */
  spread: boolean;
}

export type LiberGregisKit = 'pack' | 'shared';

const line = (item: string, count = 1, more: Partial<KitLine<string>> = {}): KitLine<string> => ({
  item,
  count,
  or: null,
  perMagus: false,
  spread: false,
  ...more,
});

/** Source: Grogs. Food is in neither list, since it follows from the days. */
export const LIBER_GREGIS: Record<LiberGregisKit, { name: string; lines: KitLine<string>[] }> = {
  pack: {
    name: "Each grog's pack",
    lines: [
      line('hawser'),
      line('flint'),
      line('lantern'),
      line('candle', 2),
      line('blanket'),
      line('ale', 1, { or: 'watered-wine' }),
      line('scraps'),
      line('small-oil'),
      line('whetstones'),
      line('cloak'),
      line('mattock', 1, { or: 'shovel' }),
      line('thread'),
      line('utensils'),
    ],
  },
  shared: {
    name: 'Shared among the grogs',
    lines: [
      line('waterskin', 1, { perMagus: true }),
      line('utensils', 1, { perMagus: true }),
      line('blanket', 1, { perMagus: true }),
      line('tarp', 1, { perMagus: true }),
      line('sack', 4),
      line('pouch', 4),
      line('pots'),
      line('grappling-hook', 2, { spread: true }),
      line('lantern', 2, { spread: true }),
      line('lamp-oil', 3, { spread: true }),
      line('thin-rope'),
      line('saw'),
      line('wood-axe'),
    ],
  },
};

export const kitLineByIds = (line: KitLine<{ id: number }>): KitLine<number> => ({
  ...line,
  item: line.item.id,
  or: line.or?.id ?? null,
});
