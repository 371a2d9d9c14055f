import { eq } from 'drizzle-orm';
import type { Character } from '#shared/characters/character.ts';
import type { Orders } from '#shared/expedition/party.ts';
import { describeHarm } from '#shared/health/penalties.ts';
import { isArms } from '#shared/items/item.ts';
import { stackName } from '#shared/words.ts';
import type { Db } from '../../document/connection.ts';
import { characters } from '../../document/schema.ts';
import { readCharacters, whoIsAway } from '../../store/characters.ts';
import { readGear } from '../../store/gear.ts';
import { type MissingKit, readMissingKit } from '../../store/usual-kit.ts';

/** A pack-grog does not miss the arms that would stay at home anyway. */
export const nameMissing = (kit: MissingKit[] = [], orders?: Pick<Orders, 'leavesArms'>): string[] =>
  kit
    .filter(({ item }) => !(orders?.leavesArms && isArms(item)))
    .map(
      ({ item, quantity, damaged }) =>
        stackName(item.name, quantity) + (damaged === quantity ? ' (damaged)' : ''),
    );

export interface Candidate
  extends Pick<Character, 'id' | 'name' | 'role' | 'title' | 'vehicle' | 'strength'> {
  /** Wounds and fatigue, in words. */
  harm: string;
  /** The expedition they are away on. */
  awayOn: string | null;
  arms: string[];
  /** What they lack of their usual kit. */
  lacks: string[];
}

/** Everyone in service, with what bears on choosing a party. */
export function listCandidates(db: Db): Candidate[] {
  const roster = readCharacters(db, eq(characters.status, 'active'));
  const ids = roster.map(({ id }) => id);
  const [away, gear, missing] = [whoIsAway(db), readGear(db, ids), readMissingKit(db, ids)];
  return roster.map(({ id, name, role, title, vehicle, strength, ...health }) => ({
    id,
    name,
    role,
    title,
    vehicle,
    strength,
    harm: describeHarm(health),
    awayOn: away.get(id)?.name ?? null,
    arms: (gear.get(id) ?? [])
      .filter(({ item, place }) => place === 'worn' && isArms(item))
      .sort((a, b) => Number(a.item.category === 'armor') - Number(b.item.category === 'armor'))
      .map(({ item, quantity }) => stackName(item.name, quantity)),
    lacks: nameMissing(missing.get(id)),
  }));
}
