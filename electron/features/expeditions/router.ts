import { z } from 'zod';
import { seatsInput } from '#shared/api/health-inputs.ts';
import * as input from '#shared/api/inputs.ts';
import { BOUNDS } from '#shared/bounds.ts';
import { command, nothing, procedure, query, router } from '../../session/procedures.ts';
import { thingInput } from '../../store/resolve-thing.ts';
import { readAdvice, takeAdvice } from './advice.ts';
import { readBoard, readCombatProfile, readManifest, readRecord } from './board.ts';
import { embark } from './boats.ts';
import { listCandidates } from './candidates.ts';
import { acquireMissing, depart } from './departure.ts';
import { createDraft, discardDraft, editTerms } from './draft-commands.ts';
import { comeHome } from './homecoming.ts';
import { readHomecoming } from './homecoming-form.ts';
import { changeWay } from './journey.ts';
import { listExpeditions, listNames, readTerms } from './list.ts';
import { giveOrders } from './orders.ts';
import { changeParty } from './party.ts';
import { pinThing, unpin } from './pins.ts';
import { quickPlan } from './quick-plan.ts';
import { repeatExpedition } from './repeat.ts';
import { readRivals } from './rivals.ts';
import { readTakeable, takeAlong } from './taking-along.ts';
import { addCargo, addKit, orderThing, planAfresh } from './things.ts';

const { id, count } = input;
const one = z.object({ id });
const ids = z.array(id);

const MOST_MILES = 20_000;
const stay = input.whole('Days at the site', 0, BOUNDS.days);
const milesAhead = z.number().min(0, 'Miles cannot be negative.').max(MOST_MILES, 'That is too many miles.');
const journey = z.object({
  miles: input.whole('The number of miles', 1, MOST_MILES),
  stay,
  oneWay: z.boolean(),
});

const terms = z.object({
  name: input.name,
  destination: input.line,
  leaderId: id.nullable(),
  date: input.date,
  days: input.days,
  journey: journey.nullable(),
  foodDays: input.whole('Days of food', 0, 1000).nullable(),
  wine: z.boolean(),
  water: z.boolean(),
  fodder: z.boolean(),
  notes: input.notes,
});

const orders = z.object({
  takesShare: z.boolean(),
  carriesPack: z.boolean(),
  ceiling: input.whole('A ceiling on Encumbrance', 0, 5).nullable(),
  loadFirst: z.boolean(),
  leavesArms: z.boolean(),
  sharesHurt: z.boolean(),
  keepsUp: z.boolean(),
  mountId: id.nullable(),
  cartId: id.nullable(),
});

const thingOrders = z.object({
  staysHome: z.boolean(),
  cargo: count,
  only: ids.min(1, 'Choose at least one carrier.').nullable(),
  spread: z.boolean().nullable(),
});

const remedy = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('join'), characterId: id, leavesArms: z.boolean() }),
  z.object({ kind: z.literal('seat'), seats: seatsInput }),
  z.object({ kind: z.literal('leave'), characterIds: ids }),
  z.object({ kind: z.literal('load-magus'), characterId: id }),
  z.object({ kind: z.literal('less-food'), foodDays: input.days }),
  z.object({ kind: z.literal('swap-armor'), characterId: id, fromItemId: id, toItemId: id }),
  z.object({ kind: z.literal('add-gear'), itemId: id }),
  z.object({ kind: z.literal('buy-mules'), count: input.whole('The number of mules', 1, 500) }),
]);

const homecoming = input.entryInput.extend({
  id,
  days: input.days.optional(),
  exceptions: z.array(
    z
      .object({ used: count, lost: count, damaged: count, kept: count, keeperId: id })
      .partial()
      .extend({ key: z.string() }),
  ),
  found: z.array(thingInput),
  dead: z.array(z.object({ characterId: id, gear: z.enum(['recovered', 'lost']) })),
});

export const expeditionsRouter = router({
  list: query(nothing, listExpeditions),
  names: query(nothing, listNames),
  terms: query(one, readTerms),
  board: query(one, readBoard),
  advice: procedure.input(one).query(({ ctx, input: asked }) => readAdvice(ctx.session, asked.id)),
  candidates: query(nothing, listCandidates),
  stopAdvice: procedure.mutation(({ ctx }) => ctx.session.planner.stopAdvice()),
  rivals: query(one, readRivals),
  manifest: query(one.extend({ current: z.boolean().optional() }), readManifest),
  combatProfile: query(one.extend({ characterId: id }), readCombatProfile),
  homecoming: query(one, readHomecoming),
  record: query(one, readRecord),
  quickPlan: query(
    z.object({ name: input.name, days: input.days, party: z.array(input.name).optional() }),
    quickPlan,
  ),

  create: command(
    terms
      .pick({ name: true, days: true })
      .extend({ destination: input.line.optional(), journey: journey.nullish(), party: ids }),
    createDraft,
  ),
  edit: command(one.extend({ changes: terms.partial() }), editTerms),
  discard: command(one, discardDraft),
  repeat: command(one, repeatExpedition),
  changeParty: command(one.extend({ join: ids.optional(), leave: ids.optional() }), changeParty),
  giveOrders: command(one.extend({ characterId: id, orders: orders.partial() }), giveOrders),
  embark: command(one.extend({ boatId: id, aboard: z.boolean() }), embark),
  changeWay: command(
    one.extend({ group: count, changes: z.object({ out: milesAhead, stay, back: milesAhead }).partial() }),
    changeWay,
  ),
  takeable: query(one, readTakeable),
  takeAlong: command(one.extend({ stacks: input.stacks, carrierId: input.id }), takeAlong),
  addCargo: command(one.extend({ thing: thingInput }), addCargo),
  addKit: command(one.extend({ kitId: id }), addKit),
  orderThing: command(one.extend({ itemId: id, changes: thingOrders.partial() }), orderThing),
  pin: command(
    one.extend({
      itemId: id,
      fromId: id.nullable(),
      toId: id,
      quantity: input.quantity,
      worn: z.boolean().optional(),
    }),
    pinThing,
  ),
  unpin: command(one.extend({ itemId: id.optional(), characterId: id.optional() }), unpin),
  planAfresh: command(one, planAfresh),
  takeAdvice: command(one.extend({ remedy }), takeAdvice),
  acquireMissing: command(one, acquireMissing),
  depart: command(
    one.extend({ whenShort: z.enum(['acquire', 'leave']).optional(), date: input.date.optional() }),
    depart,
  ),
  comeHome: command(homecoming, comeHome),
});
