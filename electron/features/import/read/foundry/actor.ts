import { z } from 'zod';
import { choice, count, flag, lenient, number, text, valued, withSystem } from './fields.ts';

const changes = lenient(
  z.array(z.object({ key: z.string().catch(''), value: number, mode: number, type: text })),
);
const effect = z.object({ disabled: flag, transfer: flag, changes, system: lenient(z.object({ changes })) });
const effects = z.array(effect.catch({})).catch([]);

const flags = lenient(z.record(z.string(), z.unknown()));
const expense = lenient(z.object({ amount: number }));

/** What gear, Abilities, traits and wounds have. */
const commonFields = z.object({
  quantity: count,
  state: text,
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
  option: text,
  speciality: text,
  xp: number,
  score: number,
  accelerated: flag,
  gravity: text,
  ability: lenient(z.union([z.string(), z.object({ key: text })])),
});

/** `raw` keeps the other fields, for the reader of that type. */
export const itemShape = withSystem(
  z
    .object({
      _id: text,
      name: z.string(),
      type: z.string(),
      effects,
      flags,
      system: z.record(z.string(), z.unknown()),
    })
    .transform((item) => ({ ...item, system: commonFields.parse(item.system), raw: item.system })),
);

const arts = lenient(z.record(z.string(), z.object({ xp: number, score: number }).catch({})));

export const actorShape = withSystem(
  z.object({
    name: z.string(),
    type: z.string(),
    effects,
    flags,
    items: z.array(z.unknown()),
    system: z.object({
      charType: choice,
      characteristics: lenient(z.record(z.string(), valued)),
      vitals: lenient(z.object({ siz: valued })),
      age: valued,
      playername: choice,
      arts: lenient(z.object({ techniques: arts, forms: arts })),
      wounds: lenient(z.record(z.string(), lenient(z.object({ number: valued })))),
      fatigueCurrent: number,
      fatigueLongTerm: number,
      description: lenient(z.object({ born: valued, title: choice })),
      season: choice,
      finances: lenient(z.object({ wealth: count })),
      yearlyExpenses: lenient(z.object({ tithes: expense, inflation: expense })),
    }),
  }),
);

export type ActorItem = z.infer<typeof itemShape>;
export type Actor = Omit<z.infer<typeof actorShape>, 'items'> & { items: ActorItem[] };
