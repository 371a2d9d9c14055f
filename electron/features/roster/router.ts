import { z } from 'zod';
import * as input from '#shared/api/inputs.ts';
import { command, nothing, query, router } from '../../session/procedures.ts';
import { thingInput } from '../../store/resolve-thing.ts';
import { readBelongings } from './belongings.ts';
import { issueBows, proposeBows } from './bows.ts';
import {
  addCharacter,
  cloneCharacter,
  editCharacter,
  equipCharacter,
  issueKit,
  recallCharacter,
  retireCharacter,
} from './commands.ts';
import { listTasks, readHelp } from './help.ts';
import { listNames, listRoster, readSheet, readSheets } from './queries.ts';
import { dropUsualThing, setUsualThing } from './usual-kit.ts';

const { id, quantity, standingPlace: place } = input;
const one = z.object({ id });

export const rosterRouter = router({
  list: query(nothing, listRoster),
  names: query(nothing, listNames),
  sheet: query(one, readSheet),
  belongings: query(one, readBelongings),
  sheets: query(nothing, readSheets),
  bowProposal: query(nothing, proposeBows),
  tasks: query(nothing, listTasks),
  help: query(
    z.object({
      task: z.object({ ability: z.string(), task: z.string() }),
      easeFactor: z.int(),
      essential: z.boolean().optional(),
      hindrance: z.enum(['minor', 'major']).optional(),
      expeditionId: id.optional(),
    }),
    readHelp,
  ),

  add: command(
    z.object({
      character: input.characterInput,
      gear: z.array(
        z.object({ item: z.union([input.itemInput, z.object({ key: z.string() })]), quantity, place }),
      ),
    }),
    addCharacter,
  ),
  edit: command(
    one.extend({
      changes: input.characterInput.partial(),
      opened: input.characterInput.pick({ abilities: true, notes: true }).optional(),
    }),
    editCharacter,
  ),
  clone: command(one.extend({ count: input.whole('The number of copies', 1, 200) }), cloneCharacter),
  retire: command(
    one.extend({ status: z.enum(['retired', 'dead']), storeId: id.nullish() }),
    retireCharacter,
  ),
  recall: command(one, recallCharacter),
  equip: command(
    one.extend({ thing: thingInput, place: input.gearPlace, madeNew: z.boolean().optional() }),
    equipCharacter,
  ),
  setUsual: command(one.extend({ thing: thingInput }), setUsualThing),
  dropUsual: command(one.extend({ itemId: id }), dropUsualThing),
  issueBows: command(nothing, issueBows),
  issueKit: command(one.extend({ kitId: id }), issueKit),
});
