import { isDeepStrictEqual } from 'node:util';
import type { z } from 'zod';
import { Refusal } from '#shared/refusal.ts';
import { FLAG_SCOPE } from '../../../../formats/foundry/flags.ts';

interface Flagged {
  flags?: Record<string, unknown>;
}

export const isOurs = ({ flags }: Flagged): boolean => flags?.[FLAG_SCOPE] !== undefined;

/** What our own export kept with a document. Without it a secret would come back as none, so it must be whole. */
export function keptIn<Shape extends z.ZodType>({ flags }: Flagged, shape: Shape): z.infer<Shape> {
  const { data, error } = shape.safeParse(flags?.[FLAG_SCOPE]);
  if (error) throw new Refusal(`In its flags, “${error.issues[0]?.path.join('.')}” is missing or damaged.`);
  return data;
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  value instanceof Object && !Array.isArray(value);
const titleOf = (entry: unknown): unknown => (isRecord(entry) ? (entry.name ?? entry.subject) : undefined);

/** Entries may have been added, deleted or sorted. Each is known by being as it was, by its name, or by its place. */
function mergedList(kept: unknown[], was: unknown[], now: unknown[]): unknown[] {
  const free = new Set(was.keys());
  const origins: (number | undefined)[] = [];
  const tests = [
    (from: number, to: number) => isDeepStrictEqual(was[from], now[to]),
    (from: number, to: number) => titleOf(was[from]) !== undefined && titleOf(was[from]) === titleOf(now[to]),
    (from: number, to: number) => from === to && was.length === now.length,
  ];
  for (const isSame of tests) {
    for (const to of now.keys()) {
      origins[to] ??= free.values().find((from) => isSame(from, to));
      free.delete(origins[to] ?? -1);
    }
  }
  return origins.map((from, to) => (from === undefined ? now[to] : merged(kept[from], was[from], now[to])));
}

function merged(kept: unknown, was: unknown, now: unknown): unknown {
  if (isDeepStrictEqual(was, now)) return kept;
  if (Array.isArray(kept) && Array.isArray(was) && Array.isArray(now) && kept.length === was.length)
    return mergedList(kept, was, now);
  if (!isRecord(kept) || !isRecord(was) || !isRecord(now)) return now;
  return Object.fromEntries(
    Object.keys({ ...kept, ...now })
      .map((key) => [key, merged(kept[key], was[key], now[key])])
      .filter(([, value]) => value !== undefined),
  );
}

/** The facts that were exported, but for those that read otherwise `now` than they did as the document `was` written. */
export const withEdits = <Facts>(kept: Facts, was: object, now: object): Facts =>
  merged(kept, was, now) as Facts;
