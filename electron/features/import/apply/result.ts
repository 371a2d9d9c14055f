/** What an import does, or would do, to one character or item. */
export interface ImportResult {
  name: string;
  action: 'added' | 'changed' | 'unchanged' | 'left out';
  /** What it is, or what about it changes. */
  details: string[];
  doubts: string[];
}

export const leftOut = (name: string, ...doubts: string[]): ImportResult => ({
  name,
  action: 'left out',
  details: [],
  doubts,
});

const WORDS: Record<string, string> = {
  pricePence: 'price',
  fourFooted: 'four feet',
  greatBearer: 'Great Bearer',
  alwaysInStock: 'always in stock',
  keptTo: 'carriers',
};

/** The facts that differ, and each in words. */
export function differences<T extends object>(
  now: T,
  read: Partial<T>,
  show: (key: string, value: unknown) => string | null,
): { changes: Partial<T>; details: string[] } {
  const changed = Object.entries(read).filter(
    ([key, value]) =>
      key !== 'name' && value !== undefined && JSON.stringify(value) !== JSON.stringify(now[key as keyof T]),
  );
  return {
    changes: Object.fromEntries(changed) as Partial<T>,
    details: changed.map(([key, value]) => {
      if (typeof value === 'boolean') return `${WORDS[key] ?? key}: ${value ? 'yes' : 'no'}`;
      const [from, to] = [show(key, now[key as keyof T]), show(key, value)];
      return from === null || to === null
        ? `new ${WORDS[key] ?? key}`
        : `${WORDS[key] ?? key} ${from} → ${to}`;
    }),
  };
}
