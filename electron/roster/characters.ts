import { and, eq, getTableColumns, type SQL, sql } from 'drizzle-orm';
import type { Character, CharacterFacts } from '#shared/character.ts';
import { Refusal } from '#shared/refusal.ts';
import { byName, fold } from '#shared/words.ts';
import { type Db, perFile } from '../document/connection.ts';
import { inserter, present, updater } from '../document/rows.ts';
import { characters, expeditions, members } from '../document/schema.ts';

const { folded: _folded, ...characterColumns } = getTableColumns(characters);
const selectWhere = (db: Db, where?: SQL) => db.select(characterColumns).from(characters).where(where);

export const readCharacters = (db: Db, where?: SQL): Character[] => selectWhere(db, where).all().sort(byName);

const byId = perFile((db) => selectWhere(db, eq(characters.id, sql.placeholder('id'))).prepare());
export const readCharacter = (db: Db, id: number): Character => present(byId(db).get({ id }), 'character');

const activeByName = perFile((db) =>
  selectWhere(
    db,
    and(eq(characters.folded, sql.placeholder('folded')), eq(characters.status, 'active')),
  ).prepare(),
);

/** Among those in service, whose names are unique. The dead and the retired may have namesakes. */
export const findCharacter = (db: Db, name: string): Character | undefined =>
  activeByName(db).get({ folded: fold(name) });

export function requireFreeName(db: Db, name: string, ownId?: number): void {
  const other = findCharacter(db, name);
  if (other && other.id !== ownId) {
    throw new Refusal(`${other.name} is already on the roster. Add a byname to tell them apart.`);
  }
}

/** "Piers", and then "Piers 2". */
export function freeName(db: Db, name: string): string {
  const stem = name.replace(/ \d+$/, '');
  let candidate = name;
  for (let number = 2; findCharacter(db, candidate); number++) candidate = `${stem} ${number}`;
  return candidate;
}

const rowOf = <T extends CharacterFacts>(facts: T): T & { folded: string } => ({
  ...facts,
  folded: fold(facts.name),
  vehicle: facts.role === 'cart' ? (facts.vehicle ?? 'cart') : null,
});

const [insertRow, updateRow] = [inserter(characters), updater(characters)];

export function insertCharacter(db: Db, facts: CharacterFacts): Character {
  requireFreeName(db, facts.name);
  return readCharacter(db, insertRow(db, { ...rowOf(facts), id: undefined, status: 'active' }));
}

export function updateCharacter(db: Db, character: Character): void {
  if (character.status === 'active') requireFreeName(db, character.name, character.id);
  updateRow(db, rowOf(character));
}

export interface Absence {
  id: number;
  name: string;
}

const selectAway = perFile((db) =>
  db
    .select({ characterId: members.characterId, id: expeditions.id, name: expeditions.name })
    .from(expeditions)
    .crossJoin(members)
    .where(and(eq(expeditions.status, 'away'), eq(members.expeditionId, expeditions.id)))
    .prepare(),
);

/** The expedition that each absent character is on, by the character's id. */
export const whoIsAway = (db: Db): Map<number, Absence> =>
  new Map(
    selectAway(db)
      .all()
      .map(({ characterId, ...absence }) => [characterId, absence]),
  );

export function requireAtHome(db: Db, characterIds: Iterable<number | null>): void {
  const away = whoIsAway(db);
  for (const id of characterIds) {
    const absence = id === null ? undefined : away.get(id);
    if (id !== null && absence)
      throw new Refusal(`${readCharacter(db, id).name} is away on ${absence.name}.`);
  }
}

export function requireInService(db: Db, id: number): Character {
  const character = readCharacter(db, id);
  if (character.status !== 'active') throw new Refusal(`${character.name} is ${character.status}.`);
  return character;
}
