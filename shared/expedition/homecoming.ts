import type { Condition } from '../items/item.ts';
import type { Journey } from '../tasks/journey.ts';

/** Provisions are pooled wherever they are carried. Standing gear is listed by who has it. */
export type HomecomingSection = 'provisions' | 'packs' | 'shared' | 'standing';

export interface HomecomingRow {
  key: string;
  section: HomecomingSection;
  name: string;
  quantity: number;
  condition: Condition;
  /** Whose standing gear it is. */
  holder: string | null;
  /** Null where it is the covenant's. */
  owner: string | null;
  /** The catalogue's key, for food, water and fodder. */
  provision: string | null;
  /** Provisions for the days that were not played out at the table. */
  likelyUsed: number;
}

/**
 * Rulings: a trip whose days were counted at the table lasted those days, and any other lasted as planned.
 * The days of a journey in miles already count the way still to go, which had to be travelled.
 */
export const likelyDays = ({
  days,
  daysPassed,
  journey,
}: {
  days: number;
  daysPassed: number;
  journey: Journey | null;
}): number => (daysPassed > 0 && !journey ? daysPassed : Math.max(days, daysPassed));

/** Fills in what so many more days would use, given what one day does. */
export function withLikelyUse(
  rows: readonly HomecomingRow[],
  daily: Record<string, number>,
  days: number,
): HomecomingRow[] {
  const used: Record<string, number> = {};
  return rows.map((row) => {
    if (row.provision === null) return row;
    const before = used[row.provision] ?? 0;
    const likelyUsed = Math.min(row.quantity, (daily[row.provision] ?? 0) * Math.max(0, days) - before);
    used[row.provision] = before + likelyUsed;
    return { ...row, likelyUsed };
  });
}

/** No two rows are called alike: "Piers's Dagger", "Lantern in the packs", "Saw, owned by Aldith (damaged)". */
export function nameRow({ section, name, holder, owner, condition }: HomecomingRow): string {
  const what = holder ? `${holder}'s ${name}` : section === 'packs' ? `${name} in the packs` : name;
  const whose = owner === null ? '' : owner === holder ? ', their own' : `, owned by ${owner}`;
  return what + whose + (condition === 'damaged' ? ' (damaged)' : '');
}
