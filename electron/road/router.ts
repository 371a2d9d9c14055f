import { z } from 'zod';
import { PLACES } from '#shared/expedition/party.ts';
import * as input from '#shared/inputs.ts';
import { command, procedure, query, router } from '../procedures.ts';
import { passDays, setLength } from './days.ts';
import { rejoin, split } from './groups.ts';
import { propose } from './proposal.ts';
import { readTable, readTrials } from './table.ts';
import { abandonPacks, befall, cacheThings, handOver, setPacks } from './things.ts';
import { takeTurn } from './turns.ts';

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

const turn = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('fall'),
    characterId: id,
    dead: z.boolean(),
    bearerIds: z.array(id).max(2, 'A body has two bearers at most.'),
    gear: z.enum(['share', 'stay', 'lost']),
  }),
  z.object({ kind: z.literal('rise'), characterId: id }),
  z.object({ kind: z.literal('loot'), line: input.line, group }),
  z.object({ kind: z.literal('fetch'), cacheId: id, group }),
  z.object({ kind: z.literal('join'), characterId: id, group }),
  z.object({ kind: z.literal('repack'), group }),
]);

export const roadRouter = router({
  table: query(one, readTable),
  trials: query(one.extend({ itemId: id }), readTrials),
  propose: procedure
    .input(one.extend({ turn }))
    .query(({ ctx, input: asked }) => ctx.session.rehearse((db) => propose(db, asked))),

  takeTurn: command(one.extend({ turn, handOvers: z.boolean().default(true) }), takeTurn),
  setPacks: command(one.extend({ down: z.boolean(), characterIds: characterIds.optional() }), setPacks),
  abandonPacks: command(
    one.extend({ cache: z.boolean(), characterIds: characterIds.optional() }),
    abandonPacks,
  ),
  passDays: command(
    one.extend({
      days: input.days,
      rations: z.enum(['full', 'half', 'none']),
      foraged: z.record(z.string(), input.count).optional(),
    }),
    passDays,
  ),
  setLength: command(one.extend({ days: input.days }), setLength),
  handOver: command(one.extend({ held, toId: id, worn: z.boolean().optional() }), handOver),
  befall: command(one.extend({ held, kind: z.enum(['use', 'write-off', 'damage', 'repair']) }), befall),
  cache: command(
    one.extend({ held: z.array(held).min(1, 'Choose something to leave.'), name: input.line.optional() }),
    cacheThings,
  ),
  split: command(one.extend({ characterIds }), split),
  rejoin: command(one.extend({ group }), rejoin),
});
