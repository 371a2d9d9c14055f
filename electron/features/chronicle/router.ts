import { z } from 'zod';
import { date, id } from '#shared/api/inputs.ts';
import { command, nothing, query, router } from '../../session/procedures.ts';
import { readRollOfTheDead } from './dead.ts';
import { noteText, removeNote, saveNote } from './notes.ts';
import { readChronicle } from './story.ts';

export const chronicleRouter = router({
  page: query(z.object({ cursor: z.int().nullish() }), readChronicle),
  dead: query(nothing, readRollOfTheDead),
  saveNote: command(
    z.object({ id: id.optional(), text: noteText, secret: z.boolean(), date: date.optional() }),
    saveNote,
  ),
  removeNote: command(z.object({ id }), removeNote),
});
