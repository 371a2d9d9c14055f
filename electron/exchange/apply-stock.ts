import { isStanding } from '#shared/character.ts';
import { mergeQuantities, sum } from '#shared/collections.ts';
import { PLACE_NAMES, PLACES } from '#shared/expedition/party.ts';
import * as input from '#shared/inputs.ts';
import { formatNumber } from '#shared/words.ts';
import { addStore, describeHolder, findStore, mainStore, placeOf, readHolder } from '../armory/holders.ts';
import { arriving, type Move, moving, recordEvent, type Stack } from '../armory/moves.ts';
import { type HeldStack, readStacks } from '../armory/stock.ts';
import type { Db } from '../document/connection.ts';
import { findCharacter, whoIsAway } from '../roster/characters.ts';
import { type Settled, settleItem } from './apply-items.ts';
import type { Outcome } from './outcome.ts';
import type { StockReading } from './reading.ts';

const lotKey = ({ holderId, itemId, condition, ownerId }: Stack): string =>
  `${holderId} ${itemId} ${condition} ${ownerId}`;

/** A store, made if need be, or a character's place such as "Piers (worn)". Null for someone who is away. */
function holderCalled(
  db: Db,
  name: string,
  away: ReadonlyMap<number, unknown>,
  doubts: Set<string>,
): number | null {
  const [, who = name, where] = /^(.*) \((.*)\)$/.exec(name) ?? [];
  const place = PLACES.find((one) => PLACE_NAMES[one] === where);
  const store = findStore(db, name);
  if (store) return store.id;
  const character = findCharacter(db, place ? who : name);
  if (character && away.has(character.id)) {
    doubts.add(`${character.name} is away, and keeps what the expedition says.`);
    return null;
  }
  if (character && (!place || isStanding(place))) return placeOf(db, character.id, place ?? 'worn');
  doubts.add(
    place ? `What the file gives to ${name} goes into ${mainStore(db).name}.` : `${name} is a new store.`,
  );
  return place ? mainStore(db).id : addStore(db, 'store', input.name.parse(name));
}

/** Sets each line's count to what the file says, so that the same file twice changes nothing. */
export function applyStock(
  db: Db,
  readings: StockReading[],
  leaveOut: ReadonlySet<string>,
): { outcomes: Outcome[]; doubts: string[] } {
  const [away, main] = [whoIsAway(db), mainStore(db).id];
  const isAway = ({ characterId }: HeldStack): boolean => characterId !== null && away.has(characterId);
  const doubts = new Set<string>();
  const settled = new Map<number, Settled>();
  const holders = new Map<string | undefined, number | null>([[undefined, main]]);

  const lines = readings.flatMap((reading) => {
    const { holder, owner, quantity, condition = 'sound', exported, uncounted } = reading;
    if (leaveOut.has(reading.item.name)) return [];
    const outcome = settleItem(db, reading, settled);
    settled.set(outcome.item.id, outcome);
    if (holder && !holders.has(holder)) holders.set(holder, holderCalled(db, holder, away, doubts));
    const [holderId, ownerId] = [holders.get(holder), (owner && findCharacter(db, owner)?.id) || null];
    if (owner && !ownerId)
      doubts.add(`${owner} is not in service, so what the file says they own is the covenant's.`);
    return holderId && !leaveOut.has(outcome.name)
      ? [
          {
            holderId,
            ownerId,
            condition,
            quantity,
            exported,
            uncounted,
            itemId: outcome.item.id,
            placed: Boolean(holder),
          },
        ]
      : [];
  });

  const stacksOf = Map.groupBy(readings.length > 0 ? readStacks(db) : [], (stack) => stack.itemId);
  const moves: Move[] = [];
  for (const [itemId, wanted] of Map.groupBy(mergeQuantities(lines, lotKey), (line) => line.itemId)) {
    const stacks = stacksOf.get(itemId) ?? [];
    const outcome = settled.get(itemId);
    const unlisted = wanted.some(({ exported }) => exported)
      ? stacks.filter((stack) => !isAway(stack) && !wanted.some((line) => lotKey(line) === lotKey(stack)))
      : [];
    for (const line of [
      ...wanted,
      ...unlisted.map((stack) => ({ ...stack, quantity: 0, placed: true, exported: true, uncounted: false })),
    ]) {
      const here = sum(stacks, (stack) => (lotKey(stack) === lotKey(line) ? stack.quantity : 0));
      // A line that names no store counts what is in the others, or out on loan.
      const alike = (stack: HeldStack): boolean =>
        lotKey({ ...stack, holderId: main }) === lotKey(line) && !isStanding(stack.kind);
      const now = line.placed || line.exported ? here : sum(stacks.filter(alike), (stack) => stack.quantity);
      const change = line.uncounted && now > 0 ? 0 : Math.max(-here, line.quantity - now);
      if (change === 0 || !outcome) continue;
      moves.push(
        change > 0
          ? arriving({ ...line, quantity: change }, line.holderId)
          : moving({ ...line, quantity: -change }, null),
      );
      outcome.details.push(
        `${here > 0 ? `${formatNumber(here)} → ` : ''}${formatNumber(here + change)} in ${describeHolder(readHolder(db, line.holderId))}`,
      );
      if (outcome.action === 'unchanged') outcome.action = stacks.length > 0 ? 'changed' : 'added';
    }
  }
  if (moves.length > 0)
    recordEvent(db, { kind: 'acquired', summary: 'The stock was brought up to date by an import' }, moves);
  const left = [...new Set(readings.map(({ item }) => item.name))].filter((name) => leaveOut.has(name));
  const outcomes = [...settled.values()].map(
    ({ item: _item, ...outcome }): Outcome =>
      leaveOut.has(outcome.name) ? { ...outcome, action: 'left out' } : outcome,
  );
  return {
    doubts: [...doubts],
    outcomes: [
      ...outcomes,
      ...left.map((name): Outcome => ({ name, action: 'left out', details: [], doubts: [] })),
    ],
  };
}
