import type { Actor } from './actor.ts';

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

export interface ActiveEffects {
  /** A stored value with the effects on it. `what` is its name, in words. */
  on(path: string, stored: number, what: string): number;
  /** What has been asked about that has a formula for an effect, which only Foundry can work out. */
  withFormulas: Set<string>;
}

/** The actor's own effects, and those that its items pass on. */
export function activeEffects(actor: Actor): ActiveEffects {
  const byPath = Map.groupBy(
    [...actor.effects, ...actor.items.flatMap((one) => one.effects.filter(({ transfer }) => transfer))]
      .filter(({ disabled }) => !disabled)
      .flatMap((one) => one.system?.changes ?? one.changes ?? []),
    ({ key }) => key.replace(/^(system|data)\./, ''),
  );
  const withFormulas = new Set<string>();
  return {
    withFormulas,
    on(path, stored, what) {
      if (byPath.get(path)?.some(({ value }) => value === undefined)) withFormulas.add(what);
      let value = stored;
      for (const [name, apply] of Object.entries(OPERATIONS)) {
        for (const { type, mode = 2, value: by } of byPath.get(path) ?? []) {
          if ((type ?? MODES[mode]) === name && by !== undefined) value = apply(value, by);
        }
      }
      return value;
    },
  };
}
