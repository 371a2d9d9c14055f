import { and, eq, type SQL } from 'drizzle-orm';
import { isPerson } from '#shared/characters/character.ts';
import { cartLacks } from '#shared/expedition/haulage.ts';
import { nameThing } from '#shared/expedition/thing.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Db } from '../../document/connection.ts';
import { among } from '../../document/rows.ts';
import { pins } from '../../document/schema.ts';
import type { Planner } from '../../session/planner.ts';
import type { Done } from '../../session/session.ts';
import { readCharacter } from '../../store/characters.ts';
import { readMembers, requireStatus, updateExpedition } from '../../store/expeditions.ts';
import { readItem } from '../../store/items.ts';
import { readDraft } from '../../store/read-draft.ts';

interface PinsAt {
  id: number;
  itemId?: number;
  characterId?: number;
}

/** What is pinned to a rider is on the mount, and is shown and unpinned there. */
function isOnBack(db: Db, id: number, characterId: number): SQL {
  const riders = readMembers(db, id).filter(({ mountId }) => mountId === characterId);
  return among(pins.characterId, [characterId, ...riders.map((rider) => rider.characterId)]);
}

/** Returns whether any of those pins was for something worn. */
const deletePins = (db: Db, { id, itemId, characterId }: PinsAt): boolean =>
  db
    .delete(pins)
    .where(
      and(
        eq(pins.expeditionId, id),
        itemId ? eq(pins.itemId, itemId) : undefined,
        characterId ? isOnBack(db, id, characterId) : undefined,
      ),
    )
    .returning()
    .all()
    .some((pin) => pin.worn && pin.characterId === characterId);

interface Pinning {
  id: number;
  itemId: number;
  /** Null for something that was left behind. */
  fromId: number | null;
  toId: number;
  quantity: number;
  worn?: boolean;
}

/** Moves things to a carrier and pins all that the carrier then has of them, or the next plan would move the rest off. */
export function pinThing(
  db: Db,
  { id, itemId, fromId, toId, quantity, worn = false }: Pinning,
  planner: Planner,
): Done {
  const draft = readDraft(db, requireStatus(db, id, 'draft'));
  const [item, to] = [readItem(db, itemId), readCharacter(db, toId)];
  const taker = draft.party.find(({ character }) => character.id === toId);
  if (!taker) throw new Refusal(`${to.name} is not in the party.`);
  if (taker.mountId !== null) throw new Refusal(`${to.name} is riding, so give it to the mount.`);
  const lacks = cartLacks(taker, draft.party);
  if (lacks) throw new Refusal(`${to.name} needs ${lacks}, and takes nothing until then.`);
  if (worn && !isPerson(to)) throw new Refusal(`${to.name} is a ${to.role}, and wears no shared gear.`);

  const { shares, pinned, leftBehind } = structuredClone(planner.now(draft).sharing);
  const source = fromId === null ? leftBehind : (shares[fromId] ?? {});
  const has = source[itemId] ?? 0;
  if (has < quantity)
    throw new Refusal(`Only ${has} of ${item.name} can be moved from there, not ${quantity}.`);
  source[itemId] = has - quantity;
  const total = (shares[toId]?.[itemId] ?? 0) + quantity;
  shares[toId] = { ...shares[toId], [itemId]: total };

  function repin(characterId: number, count: number, wear?: boolean): void {
    const wasWorn = deletePins(db, { id, itemId, characterId });
    const pin = { expeditionId: id, itemId, characterId, quantity: count, worn: wear ?? wasWorn };
    if (count > 0) db.insert(pins).values(pin).run();
  }
  if (fromId !== null && (pinned[fromId]?.[itemId] ?? 0) > has - quantity) repin(fromId, has - quantity);
  repin(toId, total, worn);
  planner.forgetShown(id);
  updateExpedition(db, id, { previous: shares });
  return { label: `Pin ${nameThing({ ...item, quantity })} to ${to.name}` };
}

/** With no item, takes out every pin. */
export function unpin(db: Db, at: PinsAt): Done {
  requireStatus(db, at.id, 'draft');
  deletePins(db, at);
  return { label: at.itemId ? `Unpin ${readItem(db, at.itemId).name}` : 'Unpin everything' };
}
