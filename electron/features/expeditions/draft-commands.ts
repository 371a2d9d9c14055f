import { eq } from 'drizzle-orm';
import { BOUNDS } from '#shared/bounds.ts';
import { isPerson } from '#shared/characters/character.ts';
import { formatDate } from '#shared/covenant/calendar.ts';
import { foodDaysAfter } from '#shared/expedition/draft.ts';
import { Refusal } from '#shared/refusal.ts';
import { describeJourney } from '#shared/tasks/journey.ts';
import { counted } from '#shared/words.ts';
import type { Db } from '../../document/connection.ts';
import { expeditions, members, pins, thingOrders } from '../../document/schema.ts';
import type { Done } from '../../session/session.ts';
import { readCharacter } from '../../store/characters.ts';
import {
  daysOfJourney,
  type Expedition,
  readExpedition,
  readMemberIds,
  requireStatus,
  updateExpedition,
} from '../../store/expeditions.ts';
import { enlist, requireSoundParty } from '../../store/members.ts';
import { readSettings } from '../../store/settings.ts';
import { boardNewcomers } from './boats.ts';
import { dropLapsedOrders } from './lapsed-orders.ts';

type Created = Done & { id: number };

/** Keeps the days that a journey now comes to. */
function settleJourney(db: Db, id: number): void {
  const draft = readExpedition(db, id);
  if (!draft.journey) return;
  const days = daysOfJourney(db, draft);
  if (days > BOUNDS.days)
    throw new Refusal(
      `That journey takes ${counted(days, 'day')}, and a trip may last ${counted(BOUNDS.days, 'day')} at most.`,
    );
  updateExpedition(db, id, { days });
}

export function createDraft(
  db: Db,
  {
    party,
    ...terms
  }: Pick<Expedition, 'name' | 'days'> &
    Partial<Pick<Expedition, 'destination' | 'journey'>> & { party: number[] },
): Created {
  const { id } = db
    .insert(expeditions)
    .values({ ...terms, date: readSettings(db).date })
    .returning()
    .get();
  for (const characterId of new Set(party)) enlist(db, id, characterId);
  requireSoundParty(db, id);
  boardNewcomers(db, id, party);
  settleJourney(db, id);
  return { id, label: `Plan ${terms.name}` };
}

export type TermChanges = Partial<Omit<Expedition, 'id' | 'status' | 'daysPassed' | 'previous' | 'ahead'>>;

export function editTerms(db: Db, { id, changes }: { id: number; changes: TermChanges }): Done {
  const before = readExpedition(db, id);
  // Notes are the storyguide's own, and may be added to at any time.
  if (Object.keys(changes).some((term) => term !== 'notes')) requireStatus(db, id, 'draft');
  if (changes.leaderId && !readMemberIds(db, id).includes(changes.leaderId)) {
    throw new Refusal(`${readCharacter(db, changes.leaderId).name} cannot lead a party without being in it.`);
  }
  if (changes.leaderId && !isPerson(readCharacter(db, changes.leaderId)))
    throw new Refusal('Only a person can lead a party.');
  const now = readSettings(db).date;
  if (changes.date !== undefined && changes.date < now) {
    throw new Refusal(
      `It is ${formatDate(now)} already. To record a trip that left earlier, give its date when it departs.`,
    );
  }
  // Typed days take the place of the miles.
  updateExpedition(db, id, {
    ...((changes.days || changes.journey === null) && { journey: null, days: before.days }),
    ...changes,
  });
  if (changes.journey) settleJourney(db, id);
  if ((changes.days || changes.journey) && changes.foodDays === undefined)
    updateExpedition(db, id, { foodDays: foodDaysAfter(before, readExpedition(db, id).days) });
  if (before.status === 'draft') dropLapsedOrders(db, id);
  if (changes.journey) return { label: `Make it ${describeJourney(changes.journey)}` };
  return { label: changes.days ? `Make it ${changes.days} days` : `Edit ${changes.name ?? before.name}` };
}

export function discardDraft(db: Db, { id }: { id: number }): Done {
  const { name } = requireStatus(db, id, 'draft');
  for (const table of [pins, thingOrders, members]) db.delete(table).where(eq(table.expeditionId, id)).run();
  db.delete(expeditions).where(eq(expeditions.id, id)).run();
  return { label: `Discard ${name}` };
}
