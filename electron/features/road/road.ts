import type { Orders, Place, TravelState } from '#shared/expedition/party.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Handing } from '#shared/road/handing.ts';
import { counted, listed } from '#shared/words.ts';
import type { Db } from '../../document/connection.ts';
import type { EventKind } from '../../document/schema.ts';
import { readCharacter } from '../../store/characters.ts';
import {
  dateOnRoad,
  type Expedition,
  type Member,
  readParty,
  requireStatus,
} from '../../store/expeditions.ts';
import { type HeldGear, stackOf } from '../../store/gear.ts';
import { placeOf } from '../../store/holders.ts';
import { readItem } from '../../store/items.ts';
import { updateMembers } from '../../store/members.ts';
import { type Lot, type Move, moving, recordEvent, type Stack } from '../../store/moves.ts';
import { describeLots } from '../../store/stock.ts';

/** A stack as the window names it: by the traveller and the place, since a manifest knows no holders. */
export interface CarriedLot extends Lot {
  characterId: number;
  place: Place;
}

const FEW = 4;

/** An expedition under way, for the length of one command. */
export class Road {
  readonly db: Db;
  readonly expedition: Expedition;

  constructor(db: Db, id: number) {
    this.db = db;
    this.expedition = requireStatus(db, id, 'away');
  }

  get when(): { expeditionId: number; day: number; date: number } {
    return {
      expeditionId: this.expedition.id,
      day: this.expedition.daysPassed + 1,
      date: dateOnRoad(this.db, this.expedition),
    };
  }

  /** As the ledger has it now; with a group, only those who march in it. */
  party(group?: number): Member[] {
    return readParty(this.db, this.expedition.id).filter(
      (member) => group === undefined || member.group === group,
    );
  }

  members(ids: readonly number[]): Member[] {
    const party = new Map(this.party().map((member) => [idOf(member), member]));
    return ids.map((id) => {
      const member = party.get(id);
      if (!member) throw new Refusal(`${readCharacter(this.db, id).name} is not in this party.`);
      return member;
    });
  }

  member(id: number): Member {
    return this.members([id])[0] as Member;
  }

  update(ids: readonly number[], changes: Partial<Orders & TravelState>): void {
    updateMembers(this.db, this.expedition.id, ids, changes);
  }

  gearOf({ itemId, holderId, condition, ownerId, quantity }: Stack, place: Place = 'share'): HeldGear {
    return {
      item: readItem(this.db, itemId),
      holderId,
      condition,
      ownerId,
      quantity,
      place,
      shared: place === 'share',
    };
  }

  /** It is for the caller to know that the character is of this party. */
  carried({ characterId, place, ...lot }: CarriedLot): HeldGear {
    return this.gearOf({ ...lot, holderId: placeOf(this.db, characterId, place) }, place);
  }

  /** With no taker, it stays where it is. */
  destinationOf({ gear, toId, place }: Handing<HeldGear>): number {
    return toId === null ? gear.holderId : placeOf(this.db, toId, place);
  }

  /** "Saw", or "5 packs and 3 kinds of thing". */
  describe(handings: readonly Handing<HeldGear>[]): string {
    const packOf = ({ gear, place, fromId, toId }: Handing<HeldGear>): number | null =>
      place === 'pack' ? toId : gear.place === 'pack' ? fromId : null;
    const byPack = Map.groupBy(handings, packOf);
    // A few things out of a pack are not the pack.
    const packs = [...byPack].filter(
      ([id, things]) => id !== null && new Set(things.map(({ gear }) => gear.item.id)).size > FEW,
    );
    const inPacks = new Set(packs.flatMap(([, things]) => things));
    const rest = handings.filter((one) => !inPacks.has(one)).map(({ gear }) => stackOf(gear));
    if (packs.length === 0) return describeLots(this.db, rest);
    return listed([counted(packs.length, 'pack'), ...(rest.length > 0 ? [describeLots(this.db, rest)] : [])]);
  }

  /** Records nothing when nothing is handed. */
  hand(kind: EventKind, summary: string, handings: readonly Handing<HeldGear>[]): void {
    if (handings.length > 0)
      this.record(
        kind,
        summary,
        handings.map((one) => moving(stackOf(one.gear), this.destinationOf(one))),
      );
  }

  record(kind: EventKind, summary: string, moves: readonly Move[] = [], characterId?: number): void {
    recordEvent(this.db, { ...this.when, kind, summary, characterId }, moves);
  }
}

export const idOf = ({ character }: Member): number => character.id;
export const nameOf = ({ character }: Member): string => character.name;
