import { eq, isNotNull, or } from 'drizzle-orm';
import { bestBearers } from '#shared/advice/ideas.ts';
import type { Advice, Idea, Remedy, Trial } from '#shared/advice/remedy.ts';
import { MULE } from '#shared/catalogue/templates.ts';
import { Refusal } from '#shared/refusal.ts';
import { counted } from '#shared/words.ts';
import type { Db } from '../../document/connection.ts';
import { characters, items } from '../../document/schema.ts';
import type { Planner } from '../../session/planner.ts';
import type { Done, Session } from '../../session/session.ts';
import { freeName, readCharacter, readCharacters, requireAtHome, whoIsAway } from '../../store/characters.ts';
import { readExpedition, readMemberIds, requireStatus, updateExpedition } from '../../store/expeditions.ts';
import { mainStore } from '../../store/holders.ts';
import { readItem, readItems } from '../../store/items.ts';
import { enlist, requireSoundParty } from '../../store/members.ts';
import { moving, recordEvent } from '../../store/moves.ts';
import { readDraft } from '../../store/read-draft.ts';
import { availableStacks, stacksHeldBy } from '../../store/stock.ts';
import { enrol } from '../roster/commands.ts';
import { editTerms } from './draft-commands.ts';
import { giveOrders } from './orders.ts';
import { changeParty } from './party.ts';
import { addCargo } from './things.ts';

/** Takes the advice and takes it back. What would be refused is no advice. */
function tryOut(session: Session, id: number, idea: Idea): Trial[] {
  try {
    return session.rehearse((db) => {
      takeAdvice(db, { id, remedy: idea.remedy }, session.planner);
      return [{ ...idea, draft: readDraft(db, readExpedition(db, id)) }];
    });
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}

export async function readAdvice(session: Session, id: number): Promise<Advice[]> {
  const {
    file: { db, writable },
    planner,
  } = session;
  if (!writable) return [];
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
  const spares = { characters: bestBearers(atHome), items: [...readItems(db, inStock).values()] };
  return planner.advise(draft, spares, (idea) => tryOut(session, id, idea));
}

function swapArmor(
  db: Db,
  id: number,
  { characterId, fromItemId, toItemId }: Extract<Remedy, { kind: 'swap-armor' }>,
): Done {
  requireAtHome(db, [characterId]);
  const [{ name }, lighter] = [readCharacter(db, characterId), readItem(db, toItemId)];
  const worn = stacksHeldBy(db, [characterId]).find(
    ({ itemId, kind }) => itemId === fromItemId && kind === 'worn',
  );
  const [spare] = availableStacks(db, [toItemId]);
  if (!readMemberIds(db, id).includes(characterId)) throw new Refusal(`${name} is not in the party.`);
  if (lighter.category !== 'armor') throw new Refusal(`${lighter.name} is no armor.`);
  if (!worn) throw new Refusal(`${name} no longer wears that armor.`);
  if (!spare) throw new Refusal(`The stores have no ${lighter.name}.`);
  recordEvent(db, { kind: 'issued', summary: `${name} changed into ${lighter.name}` }, [
    moving({ ...worn, quantity: 1 }, mainStore(db).id),
    moving({ ...spare, quantity: 1 }, worn.holderId),
  ]);
  return { label: `Swap ${name}'s armor` };
}

export function takeAdvice(db: Db, { id, remedy }: { id: number; remedy: Remedy }, planner: Planner): Done {
  // The new plan starts from the one that the advice was given on, whether or not that was on screen.
  const { shares } = planner.now(readDraft(db, requireStatus(db, id, 'draft'))).sharing;
  updateExpedition(db, id, { previous: shares });
  switch (remedy.kind) {
    case 'join': {
      const done = changeParty(db, { id, join: [remedy.characterId] });
      giveOrders(db, { id, characterId: remedy.characterId, orders: { leavesArms: remedy.leavesArms } });
      return done;
    }
    case 'seat':
      for (const { characterId, mountId } of remedy.seats)
        giveOrders(db, { id, characterId, orders: { mountId } });
      return { label: 'Let the wounded ride' };
    case 'leave':
      return changeParty(db, { id, leave: remedy.characterIds });
    case 'load-magus':
      return giveOrders(db, { id, characterId: remedy.characterId, orders: { takesShare: true } });
    case 'less-food':
      editTerms(db, { id, changes: { foodDays: remedy.foodDays } });
      return { label: `Carry food for ${counted(remedy.foodDays, 'day')}` };
    case 'add-gear':
      return addCargo(db, { id, thing: { itemId: remedy.itemId } });
    case 'swap-armor':
      return swapArmor(db, id, remedy);
    case 'buy-mules':
      for (let bought = 0; bought < remedy.count; bought++) {
        enlist(db, id, enrol(db, { character: { ...MULE, name: freeName(db, MULE.name) }, gear: [] }).id);
      }
      requireSoundParty(db, id);
      return { label: `Get ${counted(remedy.count, 'mule')}` };
  }
}
