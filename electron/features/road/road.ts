import type { Place } from '#shared/expedition/party.ts';
import { Refusal } from '#shared/refusal.ts';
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
import { placeOf } from '../../store/holders.ts';
import { type Lot, type Move, recordEvent, type Stack } from '../../store/moves.ts';

/** Some of what one traveller has in one place. */
export interface Held extends Lot {
  characterId: number;
  place: Place;
}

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
    const party = this.party();
    return ids.map((id) => {
      const member = party.find(({ character }) => character.id === id);
      if (!member) throw new Refusal(`${readCharacter(this.db, id).name} is not in this party.`);
      return member;
    });
  }

  member(id: number): Member {
    return this.members([id])[0] as Member;
  }

  stackOf({ characterId, place, ...lot }: Held): Stack {
    return { ...lot, holderId: placeOf(this.db, this.member(characterId).character.id, place) };
  }

  record(kind: EventKind, summary: string, moves: readonly Move[] = [], characterId?: number): void {
    recordEvent(this.db, { ...this.when, kind, summary, characterId }, moves);
  }
}

export const idOf = ({ character }: Member): number => character.id;
export const nameOf = ({ character }: Member): string => character.name;
