import { sum } from '#shared/collections.ts';
import { formatMoney } from '#shared/money/money.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Db } from '../../document/connection.ts';
import type { Done } from '../../session/session.ts';
import type { LineReader } from '../../session/typed-line.ts';
import { whoIsAway } from '../../store/characters.ts';
import { readCoin, spendingMoves } from '../../store/silver.ts';
import { parseSilverLine } from '../treasury/typed-lines.ts';
import { Road } from './road.ts';
import { dropLapsedRoadOrders } from './standing-orders.ts';

/** From the covenant's coin that a party carries, over however many backs it is spread. Nobody on the road gives credit. */
function payOnRoad(db: Db, { pence, what }: { pence: number; what: string }): Done {
  const away = whoIsAway(db);
  const purses = Map.groupBy(readCoin(db), ({ characterId }) => away.get(characterId ?? 0)?.id);
  purses.delete(undefined);
  if (purses.size > 1)
    throw new Refusal('More than one party carries silver. Open the one that pays, and use up its coin.');
  const [[id, coin] = []] = purses;
  if (!id || !coin) throw new Refusal("No party on the road carries any of the covenant's coin.");
  const road = new Road(db, id);
  const carried = sum(coin, ({ quantity }) => quantity);
  if (carried < pence) throw new Refusal(`${road.expedition.name} carries only ${formatMoney(carried)}.`);
  const terms = `${formatMoney(pence)} ${what}`.trim();
  road.record('used', `Paid ${terms}`, spendingMoves(coin, pence));
  dropLapsedRoadOrders(road);
  return { label: `Pay ${terms}, from the coin of ${road.expedition.name}` };
}

/** "pay 2s for the ferry on the road". */
export const readRoadPayment: LineReader = (db, line) => {
  const typed = parseSilverLine(/^(.+) on the road$/i.exec(line)?.[1] ?? '');
  return typed?.way === 'pay' ? () => payOnRoad(db, typed.terms()) : null;
};
