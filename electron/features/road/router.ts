import { z } from 'zod';
import { diceInput, magicInput, seatsInput } from '#shared/api/health-inputs.ts';
import * as input from '#shared/api/inputs.ts';
import { PLACES, RATIONS } from '#shared/expedition/party.ts';
import { GOINGS } from '#shared/recovery/passing-time.ts';
import { MEASURES } from '#shared/road/making-room.ts';
import { command, procedure, query, router } from '../../session/procedures.ts';
import { passDays, setLength, setRations } from './days.ts';
import { readCacheContents } from './fetching.ts';
import { readFight, takeInHand } from './fight.ts';
import { rejoin, split } from './groups.ts';
import { propose } from './proposal.ts';
import { recordRoadEvent } from './road-events.ts';
import { abandonPacks, cacheThings, handOver, recordMishap, setPacks } from './things.ts';
import { readRoadView, readTrials } from './view.ts';

const { id } = input;
const one = z.object({ id });
const group = z.int().min(0);
const characterIds = z.array(id).min(1, 'Choose at least one.');
const held = z.object({
  characterId: id,
  place: z.enum(PLACES),
  itemId: id,
  condition: input.condition,
  ownerId: id.nullable(),
  quantity: input.quantity,
});

const event = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('fall'),
    characterId: id,
    dead: z.boolean(),
    bearerIds: z.array(id).max(2, 'A body has two bearers at most.'),
    gear: z.enum(['share', 'stay', 'lost']),
  }),
  z.object({ kind: z.literal('rise'), characterId: id }),
  z.object({ kind: z.literal('seat'), group, seats: seatsInput }),
  z.object({ kind: z.literal('loot'), line: input.line, group }),
  z.object({
    kind: z.literal('fetch'),
    cacheId: id,
    group,
    part: z
      .object({ packs: z.boolean(), things: z.array(z.object({ itemId: id, quantity: input.count })) })
      .optional(),
  }),
  z.object({ kind: z.literal('join'), characterId: id, group }),
  z.object({ kind: z.literal('repack'), group, afresh: z.boolean().optional() }),
]);

const eventInput = one.extend({
  event,
  handOvers: z.boolean().default(true),
  heavy: z.enum(['carry', 'drag', 'leave']).optional(),
  measures: z.array(z.enum(MEASURES)).optional(),
});
const rations = z.enum(RATIONS);
const passing = one.extend({
  ...diceInput.partial().shape,
  days: input.days,
  rations: rations.or(z.record(z.string(), rations)).optional(),
  foraged: z.record(z.string(), input.count).optional(),
  going: z.enum(GOINGS).optional(),
  dry: z.boolean().optional(),
  magic: magicInput.optional(),
});

export const roadRouter = router({
  view: query(one, readRoadView),
  trials: query(one.extend({ itemId: id }), readTrials),
  cacheContents: query(one.extend({ cacheId: id, group }), readCacheContents),
  propose: procedure
    .input(eventInput)
    .query(({ ctx, input: asked }) => ctx.session.rehearse((db) => propose(db, asked))),
  rollsDue: procedure
    .input(passing)
    .query(({ ctx, input: asked }) => ctx.session.rehearse((db) => passDays(db, asked).rolls)),
  fight: query(one, readFight),

  record: command(eventInput, recordRoadEvent),
  setPacks: command(one.extend({ down: z.boolean(), characterIds: characterIds.optional() }), setPacks),
  abandonPacks: command(
    one.extend({ cache: z.boolean(), characterIds: characterIds.optional() }),
    abandonPacks,
  ),
  passDays: command(passing, passDays),
  takeInHand: command(one.extend({ characterId: id, inHand: z.string() }), takeInHand),
  setRations: command(one.extend({ group, rations }), setRations),
  setLength: command(one.extend({ days: input.days }), setLength),
  handOver: command(one.extend({ held, toId: id, worn: z.boolean().optional() }), handOver),
  recordMishap: command(
    one.extend({ held, kind: z.enum(['use', 'write-off', 'damage', 'repair']) }),
    recordMishap,
  ),
  cache: command(
    one.extend({ held: z.array(held).min(1, 'Choose something to leave.'), name: input.line.optional() }),
    cacheThings,
  ),
  split: command(one.extend({ characterIds }), split),
  rejoin: command(one.extend({ group }), rejoin),
});
