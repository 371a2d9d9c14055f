import { type Bearer, burdenOf, loadForBurdenOf, mostLoadAt } from '../load/encumbrance.ts';
import { limitOf } from '../load/limits.ts';
import type { Weight } from '../load/weight.ts';
import type { PackingCarrier } from './problem.ts';

export interface CarrierOrders {
  /** The highest Encumbrance that sharing may bring this carrier to. */
  ceiling: number | null;
  /** All its room, up to its ceiling, counts as free. */
  loadFirst: boolean;
  beast: boolean;
}

const STEPS = [0, 1, 2, 3, 4];

export function packingCarrier(
  id: string,
  bearer: Bearer,
  ownLoad: Weight,
  { ceiling, loadFirst, beast }: CarrierOrders,
): PackingCarrier {
  const mostLoad = Math.min(
    limitOf(bearer, 'carry'),
    ceiling === null ? Infinity : mostLoadAt(bearer, ceiling),
  );
  const most = Math.max(0, mostLoad - ownLoad);
  const rooms = STEPS.map((step) => (loadFirst ? most : Math.min(most, mostLoadAt(bearer, step) - ownLoad)));
  const burdenRooms: Weight[] = [];
  for (let burden = burdenOf(bearer, ownLoad); burden < burdenOf(bearer, ownLoad + most); burden++) {
    burdenRooms.push(loadForBurdenOf(bearer, burden + 1) - 1 - ownLoad);
  }
  return { id, rooms: [...rooms, most], beast, loadFirst, burdenRooms };
}
