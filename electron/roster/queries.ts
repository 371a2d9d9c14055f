import type { Character } from '#shared/character.ts';
import { limitsFor } from '#shared/expedition/haulage.ts';
import { bothFigures, standingLoads } from '#shared/expedition/loading.ts';
import { type Prowess, prowessOf } from '#shared/expedition/prowess.ts';
import { type CarriedThing, carriedThingOf } from '#shared/expedition/thing.ts';
import type { Figures } from '#shared/rules/figures.ts';
import type { Effort } from '#shared/rules/limits.ts';
import type { Weight } from '#shared/rules/weight.ts';
import { byName, stackName } from '#shared/words.ts';
import { readSettings } from '../covenant/settings.ts';
import type { Db } from '../document/connection.ts';
import { present } from '../document/rows.ts';
import { standingGear } from '../expeditions/records.ts';
import { type Absence, readCharacter, readCharacters, whoIsAway } from './characters.ts';
import { readGear } from './gear.ts';

/** A character with standing gear and no pack. */
export interface Sheet {
  character: Character;
  things: (CarriedThing & { holderId: number })[];
  standing: Figures;
  limits: Record<Effort, Weight>;
  prowess: Prowess | null;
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
    const figures = bothFigures({ character }, standingLoads(gear));
    return {
      character,
      things: gear.map((thing) => ({ ...carriedThingOf(thing), holderId: thing.holderId })).sort(byName),
      standing: figures.marching,
      limits: limitsFor({ character }),
      prowess: prowessOf({ character, gear, mountId: null }, figures, houseRules),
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
  present(sheetsOf(db, [readCharacter(db, id)])[0], 'character');

export interface RosterName
  extends Pick<
    Character,
    'id' | 'name' | 'role' | 'title' | 'strength' | 'status' | 'fourFooted' | 'greatBearer'
  > {
  awayOn: Absence | null;
}

const nameOf = (
  { id, name, role, title, strength, status, fourFooted, greatBearer }: Character,
  away: Map<number, Absence>,
): RosterName => ({
  id,
  name,
  role,
  title,
  strength,
  status,
  fourFooted,
  greatBearer,
  awayOn: away.get(id) ?? null,
});

/** For pickers, which need no gear. */
export function listNames(db: Db): RosterName[] {
  const away = whoIsAway(db);
  return readCharacters(db).map((character) => nameOf(character, away));
}

export interface RosterRow extends RosterName {
  standing: Figures;
  worn: string;
}

export function listRoster(db: Db): RosterRow[] {
  const [roster, away] = [readCharacters(db), whoIsAway(db)];
  const held = readGear(
    db,
    roster.map(({ id }) => id),
  );
  return roster.map((character) => {
    const gear = standingGear(held.get(character.id));
    const standing = bothFigures({ character }, standingLoads(gear)).marching;
    const worn = gear
      .filter(({ place }) => place === 'worn')
      .map(({ item, quantity }) => stackName(item.name, quantity));
    return { ...nameOf(character, away), standing, worn: worn.join(', ') };
  });
}
