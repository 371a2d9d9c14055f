import type { StockReading } from '../reading.ts';

const BORNE =
  /\b(?:(?:is|are) (?:(?:usually|always|now|currently) )?(?:carried|worn|wielded|owned) by|belongs to) (\p{Lu}[\p{L}-]+)(?![\p{L}'’-])|^(?:This is )?(\p{Lu}[\p{L}-]+)['’]s? [Tt]alisman\b/u;

/** The first name of whoever a device's name or description says has it. */
export function bearerOf({ item: { name, notes } }: StockReading): string | undefined {
  return (BORNE.exec(name) ?? BORNE.exec(notes ?? ''))?.slice(1).find(Boolean);
}
