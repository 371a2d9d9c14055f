import { z } from 'zod';
import { diceInput, magicInput } from '#shared/api/health-inputs.ts';
import * as input from '#shared/api/inputs.ts';
import { BOUNDS } from '#shared/bounds.ts';
import { RESTS, UNCONSCIOUS } from '#shared/health/fatigue.ts';
import { WOUND_LEVELS } from '#shared/health/health.ts';
import { BLOWS } from '#shared/health/wounds.ts';
import { command, procedure, query, router } from '../../session/procedures.ts';
import { readCharacter } from '../../store/characters.ts';
import { rest, tire } from './fatigue.ts';
import { makeRoll } from './rolls.ts';
import { careFor } from './whereabouts.ts';
import { correctWound, healWound, settleDeath, takeHit } from './wounds.ts';

const one = z.object({ id: input.id });
const several = z.object({ ids: z.array(input.id).min(1, 'Choose at least one.').max(BOUNDS.party) });
const index = z.int().min(0);
const asked = one.extend({
  ...diceInput.shape,
  roll: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('recovery'), index }),
    z.object({ kind: z.literal('strain') }),
    z.object({ kind: z.literal('fatigue') }),
  ]),
  magic: magicInput.optional(),
});

export const healthRouter = router({
  of: query(one, (db, { id }) => {
    const { sheet: _sheet, notes: _notes, ...character } = readCharacter(db, id);
    return { character, care: character.wounds.length > 0 ? careFor(db, id) : {} };
  }),
  previewRoll: procedure
    .input(asked)
    .query(({ ctx, input: roll }) => ctx.session.rehearse((db) => makeRoll(db, roll).rolls)),

  hit: command(
    one.extend({
      hit: z.enum(BLOWS).or(input.whole('The damage past Soak', 0, 9999)),
      sickness: z.boolean().optional(),
    }),
    takeHit,
  ),
  correct: command(one.extend({ index, level: z.enum(WOUND_LEVELS).nullable() }), correctWound),
  heal: command(one.extend({ index }), healWound),
  settleDeath: command(one.extend({ dies: z.boolean() }), settleDeath),
  tire: command(
    several.extend({
      levels: input.whole('The levels lost', 1, UNCONSCIOUS).optional(),
      term: z.enum(['short', 'long']).optional(),
    }),
    tire,
  ),
  rest: command(several.extend({ rest: z.enum(RESTS) }), rest),
  roll: command(asked, makeRoll),
});
