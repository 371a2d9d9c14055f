import { z } from 'zod';
import * as input from '#shared/api/inputs.ts';
import { art, entryInput, id, line, name, notes, whole } from '#shared/api/inputs.ts';
import { BOUNDS } from '#shared/bounds.ts';
import { WAGE_RULES } from '#shared/vis/charter.ts';
import { command, nothing, query, router } from '../../session/procedures.ts';
import { payForAegis, payWages, proposeAegis, proposeWages, readCharter, setCharter } from './charter.ts';
import { countVis, editVis, gainVis, passVis, spendLot, spendVis, tradeVis } from './commands.ts';
import { extractVis, readLabTotals, spendForStudy } from './laboratory.ts';
import { readSourceRows, removeSource, saveSource, takeHarvests } from './sources.ts';
import { readGrid, readHistory, readNamedLots, readYears } from './stocks.ts';

const purse = z.union([z.enum(['covenant', 'reserve']), id]);
const pawns = whole('The number of pawns', 1, BOUNDS.quantity);
const anyPawns = whole('The number of pawns', 0, BOUNDS.quantity);
const amount = z.object({ art: art.nullable(), pawns });
const newVis = amount.extend({ form: line.optional(), secret: z.boolean().optional() });
const few = <T extends z.ZodType>(one: T): z.ZodArray<T> =>
  z.array(one).max(100, 'That is too many lines of vis.');
const SOME = 'Say how many pawns.';
const amounts = few(amount).min(1, SOME);
const cell = z.object({ art: art.nullable(), purse });
const work = entryInput.extend({ characterId: id, purse: purse.optional() });

const source = z.object({
  name,
  art: art.nullable(),
  form: line,
  pawns: anyPawns,
  seasons: z.array(whole('A season', 0, 3)).max(4),
  secret: z.boolean(),
  notes,
});

const charter = z.object({
  rule: z.enum(WAGE_RULES),
  wage: whole('A wage', 0, BOUNDS.quantity),
  kept: anyPawns,
  aegisLevel: whole('The level of the Aegis', 1, BOUNDS.level).nullable(),
});

const visChanges = z
  .object({ art: art.nullable(), form: line, notes, weight: input.itemInput.shape.weight })
  .extend(input.keepingInput.pick({ secret: true, precious: true, unidentifiedAs: true, keptTo: true }).shape)
  .partial();

export const visRouter = router({
  grid: query(nothing, readGrid),
  lots: query(cell.extend({ expeditionId: id }).partial(), readNamedLots),
  history: query(cell, readHistory),
  years: query(z.object({ art: art.optional() }), readYears),
  sources: query(nothing, readSourceRows),
  charter: query(nothing, (db) => ({ ...readCharter(db), aegis: proposeAegis(db) })),
  wages: query(nothing, proposeWages),
  labTotals: query(nothing, readLabTotals),
  count: command(cell.extend({ pawns: anyPawns }), countVis),
  gain: command(entryInput.extend({ purse, amounts: few(newVis).min(1, SOME) }), gainVis),
  spend: command(entryInput.extend({ purse, amounts, on: line.optional() }), spendVis),
  spendLot: command(z.object({ stack: input.stacks.element }), spendLot),
  pass: command(entryInput.extend({ from: purse, to: purse, amounts }), passVis),
  trade: command(entryInput.extend({ purse, outsider: name, gave: few(amount), got: few(newVis) }), tradeVis),
  study: command(work.extend({ art, pawns: pawns.optional() }), spendForStudy),
  extract: command(work.extend({ labTotal: whole('A Lab Total', 1, BOUNDS.level).optional() }), extractVis),
  edit: command(z.object({ id, changes: visChanges }), editVis),
  saveSource: command(z.object({ id: id.optional(), source }), saveSource),
  removeSource: command(z.object({ id }), removeSource),
  harvest: command(
    z.object({ harvests: z.array(z.object({ sourceId: id, pawns: anyPawns })) }),
    takeHarvests,
  ),
  setCharter: command(charter, setCharter),
  payForAegis: command(z.object({ purse, amounts }).partial(), payForAegis),
  payWages: command(
    z.object({ wages: z.array(z.object({ characterId: id, pawns: z.partialRecord(art, anyPawns) })) }),
    payWages,
  ),
});
