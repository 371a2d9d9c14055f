// What our export keeps in a document's `flags`, which Foundry hands back untouched: the exact facts, and under `was`
// the document as it was written. Whatever then reads otherwise than `was` has been edited in Foundry.
import { z } from 'zod';
import * as input from '#shared/api/inputs.ts';
import { BOUNDS } from '#shared/bounds.ts';
import { PLACES } from '#shared/expedition/party.ts';
import { MOST_SILVER } from '#shared/money/money.ts';
import { COVENFOLK_KINDS } from '#shared/treasury/covenfolk-kinds.ts';
import { COSTS } from '#shared/treasury/crafts.ts';
import { MAGIC_SAVINGS } from '#shared/treasury/savings.ts';
import { storedName } from '../origin.ts';
import { characterDetails, storedCharacter } from '../roster-table.ts';
import { storedCount, storedItem } from '../stock-table.ts';

export const FLAG_SCOPE = 'liber-gregis';

const was = z.unknown();
const tally = z.int().min(0).max(BOUNDS.quantity);
const pence = z.int().min(0).max(MOST_SILVER);
const season = z.int().min(0).max(3);
const savesOn = z.enum(COSTS).nullable();

export const keptItem = storedItem.extend(
  input.keepingInput.pick({ precious: true, secret: true, unidentifiedAs: true }).shape,
);
export type KeptItem = z.infer<typeof keptItem>;

/** The actor's own places and things are not given by name, so that the actor may be renamed. */
const whereabouts = z
  .object({
    place: z.enum([...PLACES, 'quarters']),
    holder: storedName,
    cache: z.boolean(),
    reserve: z.boolean(),
    own: z.boolean(),
    owner: storedName,
    borrowed: z.boolean(),
    condition: input.condition,
  })
  .partial();
export type Whereabouts = z.infer<typeof whereabouts>;

export const stackFlags = z.object({
  was,
  item: keptItem,
  /** The character whose file it was written in, or null for the covenant's. */
  characterId: input.id.nullable(),
  whereabouts,
  /** It is standing gear, sound, and owned as such gear usually is. */
  usual: z.boolean(),
  /** Other stacks are of the same item, and an edit of this one must leave them alone. */
  shared: z.boolean(),
});

/** A lab text that is written apart from its volume: the id of that, and its place among the texts. */
export const boundFlags = z.object({ volume: z.string(), index: tally });

export const characterFlags = z.object({
  was,
  characterId: input.id,
  character: storedCharacter,
  health: characterDetails.shape.health.unwrap(),
});

export const visSourceFlags = z.object({
  was,
  source: z.object({
    name: input.name,
    art: input.art.nullable(),
    form: input.line,
    pawns: tally,
    seasons: z.array(season),
    secret: z.boolean(),
    notes: input.notes,
  }),
});

export const folkFlags = z.object({
  was,
  /** Null for someone on the roster. */
  rowId: input.id.nullable(),
  folk: z.object({
    kind: z.enum(COVENFOLK_KINDS),
    count: tally,
    craft: input.line,
    score: tally.nullable(),
    rare: z.boolean().nullable(),
    savesOn,
    points: tally.nullable(),
  }),
});

export const labFlags = z.object({
  was,
  /** Null for the standard one that each magus is taken to have. */
  lab: z
    .object({
      name: input.name,
      upkeep: input.score('Upkeep'),
      use: z.enum(['none', 'light', 'typical', 'heavy']),
      spare: z.boolean(),
    })
    .nullable(),
});

export const incomeFlags = z.object({ was, pence });

export const accountTerms = z.object({
  age: season,
  minorBoons: tally,
  majorBoons: tally,
  dailyPay: pence,
  inflation: pence,
  tithes: pence,
});

export const covenantFlags = z.object({
  was,
  terms: accountTerms,
  coin: z.array(z.object({ whereabouts, quantity: storedCount })),
  savings: z.array(
    z.object({ name: input.name, kind: z.enum(MAGIC_SAVINGS), amount: tally, craft: input.line, savesOn }),
  ),
  debts: z.array(z.object({ name: storedName, date: input.date, owed: storedCount })),
  carts: z.array(storedCharacter),
});
