import { z } from 'zod';
import * as input from '#shared/api/inputs.ts';
import { CHARACTERISTIC_KEYS } from '#shared/characters/characteristics.ts';
import { LOAD_PENALTIES } from '#shared/rolls/roll.ts';
import { HIGHEST_EASE_FACTOR } from '#shared/rolls/typed.ts';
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
import { listNames, listRoster, readSheet, readSheets } from './queries.ts';
import { listRollChoices, readRoll, readTypedRoll } from './rolls.ts';
import { dropUsualThing, setUsualThing } from './usual-kit.ts';

const { id, quantity, standingPlace: place } = input;
const one = z.object({ id });

const roll = z.object({
  characteristic: z.enum(CHARACTERISTIC_KEYS),
  ability: input.line,
  task: input.line,
  less: z.enum(LOAD_PENALTIES).nullable(),
  easeFactor: input.whole('An Ease Factor', 0, HIGHEST_EASE_FACTOR).nullable(),
  essential: z.boolean().optional(),
  hindrance: z.enum(['minor', 'major']).optional(),
});

export const rosterRouter = router({
  list: query(nothing, listRoster),
  names: query(z.object({ status: z.literal('active') }).optional(), listNames),
  sheet: query(one, readSheet),
  belongings: query(one, readBelongings),
  sheets: query(nothing, readSheets),
  bowProposal: query(nothing, proposeBows),
  rollChoices: query(nothing, listRollChoices),
  roll: query(z.object({ roll, who: z.union([id, z.literal('home')]).optional() }), readRoll),
  typedRoll: query(z.object({ text: input.line }), readTypedRoll),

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
      opened: input.characterInput
        .pick({
          abilities: true,
          personality: true,
          virtues: true,
          arts: true,
          notes: true,
          vehicle: true,
          vehicleFigures: true,
        })
        .partial()
        .optional(),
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
