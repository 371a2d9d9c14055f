import { z } from 'zod';
import { id } from '#shared/api/inputs.ts';
import { formatDate } from '#shared/covenant/calendar.ts';
import { safeFileName } from '../../session/file-names.ts';
import type { Session } from '../../session/session.ts';
import { readSettings } from '../../store/settings.ts';
import { readInventory } from '../armory/inventory.ts';
import { readRestock } from '../armory/restock.ts';
import { readManifest } from '../expeditions/board.ts';
import type { Paper } from './typeset.ts';

export const paperOrder = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['all', 'manifest', 'cards']), id, current: z.boolean().optional() }),
  z.object({ kind: z.literal('inventory') }),
  z.object({ kind: z.literal('restock'), expeditionId: id.optional() }),
]);
export type PaperOrder = z.infer<typeof paperOrder>;

/** Reads what a document needs, and names its file. */
export async function readPaper(
  { file: { db }, planner }: Session,
  order: PaperOrder,
): Promise<{ paper: Paper; name: string }> {
  const { name, date } = readSettings(db);
  const above = `${name} · ${formatDate(date)}`;
  const named = (title: string, paper: Paper): { paper: Paper; name: string } => ({
    paper,
    name: safeFileName(title, 'pdf'),
  });
  if (order.kind === 'inventory')
    return named(`Inventory of ${name}`, { kind: order.kind, above, inventory: readInventory(db) });
  if (order.kind === 'restock')
    return named(`Restock list of ${name}`, { kind: order.kind, above, list: readRestock(db, order) });
  const manifest = await readManifest(db, order, planner);
  return named(order.kind === 'cards' ? `Cards for ${manifest.name}` : manifest.name, {
    kind: order.kind,
    manifest,
  });
}
