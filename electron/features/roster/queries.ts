import { and, eq } from 'drizzle-orm';
import type { Character } from '#shared/characters/character.ts';
import type { Characteristic } from '#shared/characters/characteristics.ts';
import { ageAt, type Traits } from '#shared/characters/traits.ts';
import { type CombatProfile, combatProfileOf } from '#shared/expedition/combat-profile.ts';
import { limitsFor } from '#shared/expedition/haulage.ts';
import { loadFiguresOf, standingLoads } from '#shared/expedition/loading.ts';
import { type CarriedThing, carriedThingOf } from '#shared/expedition/thing.ts';
import { describeHealth } from '#shared/health/penalties.ts';
import type { Figures } from '#shared/load/figures.ts';
import type { Effort } from '#shared/load/limits.ts';
import type { Weight } from '#shared/load/weight.ts';
import { byName, stackName } from '#shared/words.ts';
import type { Db } from '../../document/connection.ts';
import { requireRow } from '../../document/rows.ts';
import { characters } from '../../document/schema.ts';
import { type Absence, onRoster, readCharacter, readCharacters, whoIsAway } from '../../store/characters.ts';
import { standingGear } from '../../store/expeditions.ts';
import { readGear } from '../../store/gear.ts';
import { readSettings } from '../../store/settings.ts';

/** A character with standing gear and no pack. */
export interface Sheet {
  character: Character;
  things: (CarriedThing & { holderId: number })[];
  standing: Figures;
  limits: Record<Effort, Weight>;
  combatProfile: CombatProfile | null;
  awayOn: Absence | null;
}

function sheetsOf(db: Db, roster: Character[]): Sheet[] {
  const held = readGear(
    db,
    roster.map(({ id }) => id),
  );
  const [away, { houseRules }] = [whoIsAway(db), readSettings(db)];
  return roster.map((character) => {
    const gear = standingGear(held.get(character.id));
    const figures = loadFiguresOf({ character }, standingLoads(gear));
    return {
      character,
      things: gear.map((thing) => ({ ...carriedThingOf(thing), holderId: thing.holderId })).sort(byName),
      standing: figures.marching,
      limits: limitsFor({ character }),
      combatProfile: combatProfileOf({ character, gear, mountId: null }, figures, houseRules),
      awayOn: away.get(character.id) ?? null,
    };
  });
}

export const readSheets = (db: Db): Sheet[] =>
  sheetsOf(
    db,
    readCharacters(db).filter(({ status }) => status === 'active'),
  );

export const readSheet = (db: Db, { id }: { id: number }): Sheet =>
  requireRow(sheetsOf(db, [readCharacter(db, id)])[0], 'character');

export interface RosterName
  extends Pick<
    Character,
    'id' | 'name' | 'role' | 'title' | 'vehicle' | 'strength' | 'status' | 'fourFooted' | 'greatBearer'
  > {
  awayOn: Absence | null;
}

/** For pickers, which need no gear. */
export function listNames(db: Db, only?: Pick<Character, 'status'>): RosterName[] {
  const away = whoIsAway(db);
  const { id, name, role, title, vehicle, strength, status, fourFooted, greatBearer } = characters;
  return db
    .select({ id, name, role, title, vehicle, strength, status, fourFooted, greatBearer })
    .from(characters)
    .where(and(onRoster, only && eq(status, only.status)))
    .all()
    .sort(byName)
    .map((one) => ({ ...one, awayOn: away.get(one.id) ?? null }));
}

export interface RosterRow extends RosterName, Traits, Pick<Character, Characteristic> {
  age: number | null;
  /** Wounds and fatigue in words; empty for the well. */
  hurt: string;
  standing: Figures;
  worn: string;
}

export function listRoster(db: Db): RosterRow[] {
  const [roster, away, { date }] = [readCharacters(db), whoIsAway(db), readSettings(db)];
  const held = readGear(
    db,
    roster.map(({ id }) => id),
  );
  return roster.map((character) => {
    const gear = standingGear(held.get(character.id));
    const standing = loadFiguresOf({ character }, standingLoads(gear)).marching;
    const worn = gear
      .filter(({ place }) => place === 'worn')
      .map(({ item, quantity }) => stackName(item.name, quantity));
    const { sheet: _sheet, notes: _notes, ...facts } = character;
    const serving = character.status === 'active';
    return {
      ...facts,
      awayOn: away.get(character.id) ?? null,
      age: serving ? ageAt(character, date) : null,
      hurt: serving ? describeHealth(character) : '',
      standing,
      worn: worn.join(', '),
    };
  });
}
