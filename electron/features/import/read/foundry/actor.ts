import { z } from 'zod';

// Only what is read, and leniently: the shapes of several versions mix in one file.
const number = z
  .union([z.number(), z.string().trim().min(1).transform(Number).pipe(z.number())])
  .optional()
  .catch(undefined);
const text = z.string().optional().catch(undefined);
const flag = z.boolean().optional().catch(undefined);
const valued = z.object({ value: number }).optional().catch(undefined);

const change = z.object({ key: z.string(), value: number, mode: number, type: text });
const changes = z.array(change).optional().catch(undefined);
const effect = z.object({
  disabled: flag,
  transfer: flag,
  changes,
  system: z.object({ changes }).optional().catch(undefined),
});
const effects = z.array(effect).catch([]);

/** Before version 2 the root was called `data`. */
const withSystem = <Shape extends z.ZodType>(shape: Shape) =>
  z.preprocess(
    (raw) =>
      raw instanceof Object && !('system' in raw) && 'data' in raw ? { ...raw, system: raw.data } : raw,
    shape,
  );

const item = withSystem(
  z.object({
    name: z.string(),
    type: z.string(),
    effects,
    system: z.object({
      quantity: number,
      load: number,
      weight: number,
      prot: number,
      naturalWeapon: flag,
      init: number,
      atk: number,
      dfn: number,
      dam: number,
      range: number,
      str: number,
      key: text,
      speciality: text,
      xp: number,
      score: number,
      accelerated: flag,
      ability: z
        .union([z.string(), z.object({ key: text })])
        .optional()
        .catch(undefined),
    }),
  }),
);

export const actorShape = withSystem(
  z.object({
    name: z.string(),
    type: z.string(),
    effects,
    items: z.array(item),
    system: z.object({
      charType: z.object({ value: text }).optional().catch(undefined),
      characteristics: z
        .object({ str: valued, sta: valued, dex: valued, qik: valued })
        .optional()
        .catch(undefined),
      vitals: z.object({ siz: valued }).optional().catch(undefined),
    }),
  }),
);

export type Actor = z.infer<typeof actorShape>;
export type ActorItem = Actor['items'][number];

const MODES: Record<number, string> = {
  1: 'multiply',
  2: 'add',
  3: 'downgrade',
  4: 'upgrade',
  5: 'override',
};

/** In the order that Foundry applies them. */
const OPERATIONS: Record<string, (now: number, by: number) => number> = {
  multiply: (now, by) => now * by,
  add: (now, by) => now + by,
  subtract: (now, by) => now - by,
  downgrade: Math.min,
  upgrade: Math.max,
  override: (_, by) => by,
};

/** The actor's own active effects, and those that its items pass on. */
const activeChanges = (actor: Actor): z.infer<typeof change>[] =>
  [...actor.effects, ...actor.items.flatMap((one) => one.effects.filter(({ transfer }) => transfer))]
    .filter(({ disabled }) => !disabled)
    .flatMap((one) => one.system?.changes ?? one.changes ?? [])
    .map((one) => ({ ...one, key: one.key.replace(/^(system|data)\./, '') }));

const WEIGHTY = { 'characteristics.str.value': 'Strength', 'vitals.siz.value': 'Size' };

/** Foundry lets an effect be a formula, which only Foundry can work out. */
export const unreadEffects = (actor: Actor): string[] =>
  Object.entries(WEIGHTY)
    .filter(([path]) => activeChanges(actor).some(({ key, value }) => key === path && value === undefined))
    .map(([, name]) => `An effect on ${name} is not a plain number, and is not applied.`);

/** A stored value with the active effects on it. */
export function withEffects(actor: Actor, path: string, stored: number): number {
  const all = activeChanges(actor).filter(({ key }) => key === path);
  let value = stored;
  for (const [name, apply] of Object.entries(OPERATIONS)) {
    for (const { type, mode = 2, value: by } of all) {
      if ((type ?? MODES[mode]) === name && by !== undefined) value = apply(value, by);
    }
  }
  return value;
}
