import type { Db } from '../../document/connection.ts';
import type { Done } from '../../session/session.ts';
import { readCharacter } from '../../store/characters.ts';
import { readMemberIds, requireStatus } from '../../store/expeditions.ts';
import { enlist, requireSoundParty, withdraw } from '../../store/members.ts';
import { boardNewcomers } from './boats.ts';
import { dropLapsedOrders } from './lapsed-orders.ts';

export function changeParty(
  db: Db,
  { id, join = [], leave = [] }: { id: number; join?: number[]; leave?: number[] },
): Done {
  requireStatus(db, id, 'draft');
  withdraw(db, id, leave);
  const going = new Set(readMemberIds(db, id));
  for (const characterId of new Set(join).difference(going)) enlist(db, id, characterId);
  requireSoundParty(db, id);
  if (join.length > 0) boardNewcomers(db, id, [...new Set(join).difference(going)]);
  if (leave.length > 0) dropLapsedOrders(db, id);
  const [only, ...more] = [...join, ...leave];
  if (only === undefined || more.length > 0) return { label: 'Change the party' };
  return { label: `${join.length > 0 ? 'Take' : 'Leave'} ${readCharacter(db, only).name}` };
}
