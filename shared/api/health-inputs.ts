import { z } from 'zod';
import { BOUNDS } from '../bounds.ts';
import { MOST_SEED } from '../dice/roller.ts';
import * as input from './inputs.ts';

export const diceInput = z.object({
  seed: input.whole('A seed', 0, MOST_SEED),
  dice: z.record(z.string(), input.line).optional(),
});

export const magicInput = input.score('What magic adds');

export const seatsInput = z
  .array(z.object({ characterId: input.id, mountId: input.id }))
  .min(1, 'Choose at least one.')
  .max(BOUNDS.party);
