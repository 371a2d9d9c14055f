import { eq, isNotNull } from 'drizzle-orm';
import { dropsWithPack, type Traveller } from '#shared/expedition/party.ts';
import { bestHelp, easeFactorWith, type Judgement, type Task, tasksHelpedBy } from '#shared/tasks/bonuses.ts';
import type { KnownTotal } from '#shared/total.ts';
import type { Db } from '../../document/connection.ts';
import { characters, items } from '../../document/schema.ts';
import { readCharacters } from '../../store/characters.ts';
import { readParty, travellersOf } from '../../store/expeditions.ts';
import { readItems } from '../../store/items.ts';

export const listTasks = (db: Db): Task[] =>
  tasksHelpedBy([
    ...readItems(
      db,
      db
        .select({ id: items.id })
        .from(items)
        .where(isNotNull(items.bonus))
        .all()
        .map(({ id }) => id),
    ).values(),
  ]);

export interface HelpedCharacter {
  name: string;
  item: string;
  easeFactor: KnownTotal;
  /** It is in a pack that is down. */
  dropped: boolean;
}

/** Who has gear that bears on a task, in a party on the road or on the whole roster, the best helped first. */
export function readHelp(
  db: Db,
  {
    task,
    easeFactor,
    expeditionId,
    ...judgement
  }: Judgement & { task: Task; easeFactor: number; expeditionId?: number },
): HelpedCharacter[] {
  const party: Traveller[] = expeditionId
    ? readParty(db, expeditionId)
    : travellersOf(db, readCharacters(db, eq(characters.status, 'active')));
  return party
    .flatMap(({ character, gear, packsDown }) => {
      const help = bestHelp(task, gear, judgement);
      const dropped =
        packsDown && !gear.some(({ item, place }) => item === help?.item && !dropsWithPack(place));
      return help
        ? [
            {
              name: character.name,
              item: help.item.name,
              easeFactor: easeFactorWith(easeFactor, help),
              dropped,
            },
          ]
        : [];
    })
    .sort((a, b) => a.easeFactor.value - b.easeFactor.value);
}
