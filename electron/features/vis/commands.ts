import type { Item } from '#shared/items/item.ts';
import { visItem } from '#shared/items/magic.ts';
import type { VisFacts } from '#shared/magic/facts.ts';
import { Refusal } from '#shared/refusal.ts';
import { describeVis, type Purse, pawnsOf, type VisAmount, visOf } from '#shared/vis/pawns.ts';
import { capitalized } from '#shared/words.ts';
import type { Db } from '../../document/connection.ts';
import type { Done } from '../../session/session.ts';
import { findCharacter, readCharacter, whoIsAway } from '../../store/characters.ts';
import { readHolder } from '../../store/holders.ts';
import { readItem, updateItem } from '../../store/items.ts';
import {
  arriving,
  becoming,
  type Entry,
  type LedgerEvent,
  type Move,
  moving,
  newLot,
  recordEvent,
  type Stack,
} from '../../store/moves.ts';
import { outsiderCalled } from '../../store/outsiders.ts';
import { visItemFor } from '../../store/vis.ts';
import { todayOn, tripFinder } from '../../store/whereabouts.ts';
import { keepingOf, pawnsIn, purseName, readVisLots, type VisLot, visDrawer } from './lots.ts';

export type NewVis = VisAmount & { form?: string; secret?: boolean };

const ownerOf = (purse: Purse): number | undefined => (typeof purse === 'number' ? purse : undefined);

export function gainingMoves(db: Db, purse: Purse, amounts: readonly NewVis[]): Move[] {
  if (amounts.length === 0) return [];
  const { holderId, ownerId } = keepingOf(db, purse);
  return amounts.map(({ art, form, pawns, secret }) =>
    arriving(newLot(visItemFor(db, { art, form }, { secret }).id, pawns, ownerId), holderId),
  );
}

export const passingMoves = (
  lots: readonly VisLot[],
  { holderId, ownerId }: ReturnType<typeof keepingOf>,
): Move[] =>
  lots.flatMap((lot) =>
    lot.ownerId === ownerId ? moving(lot, holderId) : becoming(lot, { ownerId }, holderId),
  );

export function gainVis(
  db: Db,
  { purse, amounts, ...entry }: Entry & { purse: Purse; amounts: NewVis[] },
): Done {
  const [who, what] = [capitalized(purseName(db, purse)), describeVis(amounts)];
  recordEvent(
    db,
    { ...entry, kind: 'acquired', summary: `${who} gained ${what}`, characterId: ownerOf(purse) },
    gainingMoves(db, purse, amounts),
  );
  return { label: `${who} gains ${what}` };
}

export interface Spending extends Entry {
  purse: Purse;
  amounts: VisAmount[];
  /** "a ritual", "the Aegis of the Hearth". */
  on?: string;
}

export function recordSpending(
  db: Db,
  event: Omit<LedgerEvent, 'summary'>,
  { purse, amounts, on, ...entry }: Spending,
  draw = visDrawer(db, purse),
): Done {
  const lots = amounts.flatMap(draw);
  const borrowed = pawnsIn(lots.filter((lot) => lot.purse !== purse && lot.ownerId === null));
  const who = capitalized(purseName(db, purse));
  const what = `${describeVis(amounts)}${borrowed > 0 ? ` (${borrowed} of the covenant's)` : ''}${on ? ` on ${on}` : ''}`;
  recordEvent(
    db,
    { ...entry, characterId: ownerOf(purse), ...event, summary: `${who} spent ${what}` },
    lots.map((lot) => moving(lot, null)),
  );
  return { label: `${who} spends ${what}` };
}

/** Someone on the road spends their own from what the party carries, and then the covenant's that they carry themselves. */
export function spendVis(db: Db, spending: Spending): Done {
  const { purse } = spending;
  const trip = whoIsAway(db).get(ownerOf(purse) ?? 0);
  // The covenant spends what it has borrowed once its own is gone.
  const isBorrowed = ({ ownerId }: VisLot): boolean =>
    purse === 'covenant' && ownerId !== null && readCharacter(db, ownerId).status === 'outsider';
  const atHome = (lot: VisLot): boolean => lot.atHome && (lot.purse === purse || isBorrowed(lot));
  if (!trip) return recordSpending(db, { kind: 'spent' }, spending, visDrawer(db, purse, atHome));
  const toHand = (lot: VisLot): boolean =>
    lot.awayOn?.id === trip.id &&
    (lot.purse === purse || (lot.ownerId === null && lot.characterId === purse));
  return recordSpending(db, { kind: 'used', ...todayOn(db, trip) }, spending, visDrawer(db, purse, toHand));
}

/** Some of one lot, wherever it is. */
export function spendLot(db: Db, { stack }: { stack: Stack }): Done {
  const [holder, item] = [readHolder(db, stack.holderId), requireVis(db, stack.itemId)];
  const trip = tripFinder(db)(holder);
  const what = pawnsOf(stack.quantity, visOf(item).art);
  recordEvent(db, { kind: trip ? 'used' : 'spent', ...todayOn(db, trip), summary: `Spent ${what}` }, [
    moving(stack, null),
  ]);
  return { label: `Spend ${what}` };
}

export function passVis(
  db: Db,
  { from, to, amounts, ...entry }: Entry & { from: Purse; to: Purse; amounts: VisAmount[] },
): Done {
  if (from === to) throw new Refusal(`${capitalized(purseName(db, to))} has it already.`);
  const what = `${describeVis(amounts)} from ${purseName(db, from)} to ${purseName(db, to)}`;
  const isGift = ownerOf(from) !== ownerOf(to);
  recordEvent(
    db,
    { ...entry, kind: isGift ? 'given' : 'moved', summary: `${isGift ? 'Gave' : 'Moved'} ${what}` },
    passingMoves(amounts.flatMap(visDrawer(db, from)), keepingOf(db, to)),
  );
  return { label: `${isGift ? 'Give' : 'Move'} ${what}` };
}

interface Trade extends Entry {
  purse: Purse;
  outsider: string;
  gave: VisAmount[];
  got: NewVis[];
}

/** With nothing on one side, it is a gift. */
export function tradeVis(db: Db, { purse, outsider, gave, got, ...entry }: Trade): Done {
  if (gave.length + got.length === 0) throw new Refusal('Say what vis was given or received.');
  if (findCharacter(db, outsider))
    throw new Refusal(`${outsider} is of this covenant. Use Transfer to pass vis between its members.`);
  const [who, { id, name }] = [purseName(db, purse), outsiderCalled(db, outsider)];
  const isTrade = gave.length > 0 && got.length > 0;
  const [giver, taker, what] = gave.length > 0 ? [who, name, gave] : [name, who, got];
  const ending = `${describeVis(what)} to ${taker}${isTrade ? ` for ${describeVis(got)}` : ''}`;
  recordEvent(
    db,
    {
      ...entry,
      kind: isTrade ? 'traded' : 'given',
      summary: `${capitalized(giver)} gave ${ending}`,
      characterId: id,
    },
    [...gave.flatMap(visDrawer(db, purse)).map((lot) => moving(lot, null)), ...gainingMoves(db, purse, got)],
  );
  return { label: `${capitalized(giver)} gives ${ending}` };
}

/** A cell of the grid, typed over. The difference is made up at home. */
export function countVis(db: Db, { purse, art, pawns }: VisAmount & { purse: Purse }): Done {
  const lots = readVisLots(db).filter((lot) => lot.purse === purse && lot.art === art);
  const [had, away] = [pawnsIn(lots), pawnsIn(lots.filter(({ atHome }) => !atHome))];
  const whose = `${capitalized(purseName(db, purse))}'s ${art ?? 'vis of unknown Art'}`;
  if (pawns === had) throw new Refusal(`${whose} is ${had} already.`);
  if (pawns < away)
    throw new Refusal(`${whose} cannot be less than the ${away} on the road, cached or lent.`);
  recordEvent(
    db,
    { kind: 'counted', summary: `${whose} was counted: ${pawns}, not ${had}`, characterId: ownerOf(purse) },
    pawns > had
      ? gainingMoves(db, purse, [{ art, pawns: pawns - had }])
      : visDrawer(db, purse)({ art, pawns: had - pawns }).map((lot) => moving(lot, null)),
  );
  return { label: `Make ${whose.replace(/^The /, 'the ')} ${pawns}` };
}

function requireVis(db: Db, id: number): Item {
  const item = readItem(db, id);
  if (item.category !== 'vis') throw new Refusal(`${item.name} is not vis.`);
  return item;
}

type VisChanges = Partial<
  VisFacts & Pick<Item, 'weight' | 'notes' | 'secret' | 'precious' | 'unidentifiedAs' | 'keptTo'>
>;

/** Names the Art of what was unknown, or corrects anything else about it. A name of the storyguide's own stays. */
export function editVis(db: Db, { id, changes }: { id: number; changes: VisChanges }): Done {
  const before = requireVis(db, id);
  const was = visOf(before);
  const { art = was.art, form = was.form, ...rest } = changes;
  const name = before.name === visItem(was).name ? visItem({ art, form }).name : before.name;
  updateItem(db, before, { ...rest, ...('weight' in rest && { load: null }), name, vis: { art, form } });
  return { label: `Edit ${name}` };
}
