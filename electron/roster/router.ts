import { z } from 'zod';
import * as input from '#shared/inputs.ts';
import { thingInput } from '../armory/loot.ts';
import { command, nothing, query, router } from '../procedures.ts';
import {
  addCharacter,
  cloneCharacter,
  editCharacter,
  equipCharacter,
  issueKit,
  recallCharacter,
  retireCharacter,
} from './commands.ts';
import { listNames, listRoster, readSheet, readSheets } from './queries.ts';

const { id, quantity, standingPlace: place } = input;
const one = z.object({ id });

export const rosterRouter = router({
  list: query(nothing, listRoster),
  names: query(nothing, listNames),
  sheet: query(one, readSheet),
  sheets: query(nothing, readSheets),

  add: command(
    z.object({
      character: input.characterInput,
      gear: z.array(
        z.object({ item: z.union([input.itemInput, z.object({ key: z.string() })]), quantity, place }),
      ),
    }),
    addCharacter,
  ),
  edit: command(one.extend({ changes: input.characterInput.partial() }), editCharacter),
  clone: command(one.extend({ count: input.whole('The number of copies', 1, 200) }), cloneCharacter),
  retire: command(
    one.extend({ status: z.enum(['retired', 'dead']), storeId: id.nullish() }),
    retireCharacter,
  ),
  recall: command(one, recallCharacter),
  equip: command(one.extend({ thing: thingInput, place, madeNew: z.boolean().optional() }), equipCharacter),
  issueKit: command(one.extend({ kitId: id }), issueKit),
});
