import { eq } from 'drizzle-orm';
import { SETTING_OUT } from '#shared/expedition/party.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Db } from '../../document/connection.ts';
import { expeditions, members, pins, thingOrders } from '../../document/schema.ts';
import type { Done } from '../../session/session.ts';
import { readCharacter } from '../../store/characters.ts';
import {
  type Expedition,
  readExpedition,
  readMemberIds,
  readMembers,
  requireStatus,
  updateExpedition,
} from '../../store/expeditions.ts';
import { enlist, requireSoundParty } from '../../store/members.ts';
import { readSettings } from '../../store/settings.ts';

type Created = Done & { id: number };

export function createDraft(
  db: Db,
  { party, ...terms }: Pick<Expedition, 'name' | 'days'> & { destination?: string; party: number[] },
): Created {
  const { id } = db
    .insert(expeditions)
    .values({ ...terms, date: readSettings(db).date })
    .returning()
    .get();
  for (const characterId of new Set(party)) enlist(db, id, characterId);
  requireSoundParty(db, id);
  return { id, label: `Plan ${terms.name}` };
}

export type TermChanges = Partial<Omit<Expedition, 'id' | 'status' | 'daysPassed' | 'previous'>>;

export function editTerms(db: Db, { id, changes }: { id: number; changes: TermChanges }): Done {
  const { name } = readExpedition(db, id);
  // Notes are the storyguide's own, and may be added to at any time.
  if (Object.keys(changes).some((term) => term !== 'notes')) requireStatus(db, id, 'draft');
  if (changes.leaderId && !readMemberIds(db, id).includes(changes.leaderId)) {
    throw new Refusal(`${readCharacter(db, changes.leaderId).name} cannot lead a party without being in it.`);
  }
  updateExpedition(db, id, changes);
  return { label: changes.days ? `Make it ${changes.days} days` : `Edit ${changes.name ?? name}` };
}

export function discardDraft(db: Db, { id }: { id: number }): Done {
  const { name } = requireStatus(db, id, 'draft');
  for (const table of [pins, thingOrders, members]) db.delete(table).where(eq(table.expeditionId, id)).run();
  db.delete(expeditions).where(eq(expeditions.id, id)).run();
  return { label: `Discard ${name}` };
}

/** A new draft with the same terms, orders and shares, less anyone who has since died or retired. */
export function repeatExpedition(db: Db, { id: oldId }: { id: number }): Created {
  const old = readExpedition(db, oldId);
  const going = readMembers(db, oldId).filter(
    ({ characterId }) => readCharacter(db, characterId).status === 'active',
  );
  const ifGoing = (characterId: number | null): number | null =>
    going.some((member) => member.characterId === characterId) ? characterId : null;
  const fresh = {
    id: undefined,
    status: 'draft',
    daysPassed: 0,
    notes: '',
    date: readSettings(db).date,
  } as const;
  const { id } = db
    .insert(expeditions)
    .values({ ...old, ...fresh, name: againName(old.name), leaderId: ifGoing(old.leaderId) })
    .returning()
    .get();
  for (const member of going) {
    enlist(db, id, member.characterId, {
      ...member,
      ...SETTING_OUT,
      mountId: ifGoing(member.mountId),
      cartId: ifGoing(member.cartId),
    });
  }
  for (const row of db.select().from(thingOrders).where(eq(thingOrders.expeditionId, oldId)).all()) {
    db.insert(thingOrders)
      .values({ ...row, id: undefined, expeditionId: id })
      .run();
  }
  for (const pin of db.select().from(pins).where(eq(pins.expeditionId, oldId)).all()) {
    if (ifGoing(pin.characterId))
      db.insert(pins)
        .values({ ...pin, id: undefined, expeditionId: id })
        .run();
  }
  requireSoundParty(db, id);
  return { id, label: `Repeat ${old.name}` };
}

/** "The barrow (2)", then "The barrow (3)". */
function againName(name: string): string {
  const [, stem = name, number = '1'] = /^(.*) \((\d+)\)$/.exec(name) ?? [];
  return `${stem} (${Number(number) + 1})`;
}
