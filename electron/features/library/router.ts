import { z } from 'zod';
import * as input from '#shared/api/inputs.ts';
import { command, nothing, query, router } from '../../session/procedures.ts';
import { readLearnable, readLibrary } from './texts.ts';
import { addVolume, editVolume, markRead, readVolume } from './volumes.ts';

const { id } = input;
const one = z.object({ id });
const volume = z.object({
  name: input.line,
  texts: input.itemInput.shape.texts.unwrap(),
  weight: input.itemInput.shape.weight,
  notes: input.notes,
  secret: z.boolean(),
  precious: z.boolean(),
});

export const libraryRouter = router({
  list: query(nothing, readLibrary),
  volume: query(one, readVolume),
  learnable: query(z.object({ characterId: id }), readLearnable),
  add: command(
    z.object({
      volume,
      storeId: id.optional(),
      ownerId: id.optional(),
      loan: z.object({ from: input.name, due: input.date }).optional(),
    }),
    addVolume,
  ),
  edit: command(one.extend({ changes: volume.partial() }), editVolume),
  markRead: command(one.extend({ work: input.line, characterId: id, read: z.boolean() }), markRead),
});
