import { eq, isNotNull, or } from 'drizzle-orm';
import type { Advice, Remedy } from '#shared/advice/remedy.ts';
import { bestBearers } from '#shared/advice/trials.ts';
import { MULE } from '#shared/catalogue/templates.ts';
import { Refusal } from '#shared/refusal.ts';
import { counted } from '#shared/words.ts';
import type { Db } from '../../document/connection.ts';
import { characters, items } from '../../document/schema.ts';
import type { Planner } from '../../session/planner.ts';
import type { Done } from '../../session/session.ts';
import { freeName, readCharacter, readCharacters, requireAtHome, whoIsAway } from '../../store/characters.ts';
import { requireStatus, travellersOf, updateExpedition } from '../../store/expeditions.ts';
import { mainStore } from '../../store/holders.ts';
import { readItem, readItems } from '../../store/items.ts';
import { enlist, updateMembers } from '../../store/members.ts';
import { moving, recordEvent } from '../../store/moves.ts';
import { readDraft } from '../../store/read-draft.ts';
import { availableStacks, stacksHeldBy } from '../../store/stock.ts';
import { enrol } from '../roster/commands.ts';
import { changeParty } from './party.ts';
import { addCargo } from './things.ts';

export async function readAdvice(db: Db, { id }: { id: number }, planner: Planner): Promise<Advice[]> {
  const draft = readDraft(db, requireStatus(db, id, 'draft'));
  const away = whoIsAway(db);
  const busy = new Set([...away.keys(), ...draft.party.map(({ character }) => character.id)]);
  const atHome = readCharacters(db, eq(characters.status, 'active')).filter(
    (character) => !busy.has(character.id),
  );
  const useful = db
    .select({ id: items.id })
    .from(items)
    .where(or(eq(items.category, 'armor'), isNotNull(items.bonus)))
    .all();
  const inStock = availableStacks(
    db,
    useful.map((item) => item.id),
  ).map((stack) => stack.itemId);
  const advice = await planner.advise(draft, {
    travellers: travellersOf(db, bestBearers(atHome)).reverse(),
    items: [...readItems(db, inStock).values()],
  });
  return advice.filter(({ remedy }) => remedy.kind !== 'swap-armor' || !away.has(remedy.characterId));
}

function swapArmor(
  db: Db,
  { characterId, fromItemId, toItemId }: Extract<Remedy, { kind: 'swap-armor' }>,
): Done {
  requireAtHome(db, [characterId]);
  const [{ name }, lighter] = [readCharacter(db, characterId), readItem(db, toItemId)];
  const worn = stacksHeldBy(db, [characterId]).find(
    ({ itemId, kind }) => itemId === fromItemId && kind === 'worn',
  );
  const [spare] = availableStacks(db, [toItemId]);
  if (!worn) throw new Refusal(`${name} no longer wears that armor.`);
  if (!spare) throw new Refusal(`The stores have no ${lighter.name}.`);
  recordEvent(db, { kind: 'issued', summary: `${name} changed into ${lighter.name}` }, [
    moving({ ...worn, quantity: 1 }, mainStore(db).id),
    moving({ ...spare, quantity: 1 }, worn.holderId),
  ]);
  return { label: `Swap ${name}'s armor` };
}

export function takeAdvice(db: Db, { id, remedy }: { id: number; remedy: Remedy }): Done {
  requireStatus(db, id, 'draft');
  switch (remedy.kind) {
    case 'join': {
      const done = changeParty(db, { id, join: [remedy.characterId] });
      updateMembers(db, id, [remedy.characterId], { leavesArms: remedy.leavesArms });
      return done;
    }
    case 'less-food':
      updateExpedition(db, id, { foodDays: remedy.foodDays });
      return { label: `Carry food for ${counted(remedy.foodDays, 'day')}` };
    case 'add-gear':
      return addCargo(db, { id, thing: { itemId: remedy.itemId } });
    case 'swap-armor':
      return swapArmor(db, remedy);
    case 'buy-mules':
      for (let bought = 0; bought < remedy.count; bought++) {
        enlist(db, id, enrol(db, { character: { ...MULE, name: freeName(db, MULE.name) }, gear: [] }).id);
      }
      return { label: `Get ${counted(remedy.count, 'mule')}` };
  }
}
