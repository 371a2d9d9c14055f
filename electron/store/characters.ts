import { and, eq, getTableColumns, type SQL, sql } from 'drizzle-orm';
import type { Character, CharacterFacts } from '#shared/characters/character.ts';
import { HEALTHY, type Health } from '#shared/health/health.ts';
import { Refusal } from '#shared/refusal.ts';
import { byName, fold, numberedName } from '#shared/words.ts';
import { type Db, perFile } from '../document/connection.ts';
import { among, inserter, requireRow, rowReader, updater } from '../document/rows.ts';
import { characters, expeditions, members } from '../document/schema.ts';
import { readHolder } from './holders.ts';
import { holdersIn, type Move } from './moves.ts';

const { folded: _folded, ...characterColumns } = getTableColumns(characters);
const charactersFrom = rowReader(characterColumns);
const selectWhere = (db: Db, where?: SQL) => db.select(characterColumns).from(characters).where(where);

/** Outsiders share the table, and are on no roster. */
export const onRoster: SQL = sql`${characters.status} <> 'outsider'`;

export const readCharacters = (db: Db, where?: SQL): Character[] =>
  charactersFrom(selectWhere(db, and(onRoster, where))).sort(byName);

const byId = perFile((db) => selectWhere(db, eq(characters.id, sql.placeholder('id'))).prepare());
export const readCharacter = (db: Db, id: number): Character =>
  requireRow(charactersFrom(byId(db), { id })[0], 'character');

const activeByName = perFile((db) =>
  selectWhere(
    db,
    and(eq(characters.folded, sql.placeholder('folded')), eq(characters.status, 'active')),
  ).prepare(),
);

/** The first of that name in service. */
export const findCharacter = (db: Db, name: string): Character | undefined =>
  activeByName(db).get({ folded: fold(name) });

/** For where a name is all there is to go by, as on the command line. */
export function requireCharacter(db: Db, name: string): Character {
  const [character, ...namesakes] = activeByName(db).all({ folded: fold(name) });
  if (!character) throw new Refusal(`Nobody in service is called “${name}”.`);
  if (namesakes.length > 0)
    throw new Refusal(
      `${namesakes.length + 1} in service are called ${character.name}. Give one a byname to tell them apart.`,
    );
  return character;
}

export const freeName = (db: Db, name: string): string =>
  numberedName(name, (taken) => findCharacter(db, taken));

const rowOf = <T extends CharacterFacts>(facts: T): T & { folded: string } => ({
  ...facts,
  folded: fold(facts.name),
  vehicle: facts.role === 'cart' ? (facts.vehicle ?? 'cart') : null,
  vehicleFigures: facts.role === 'cart' ? facts.vehicleFigures : null,
});

const [insertRow, updateRow] = [inserter(characters), updater(characters)];

export function insertCharacter(
  db: Db,
  facts: CharacterFacts,
  status: Character['status'] = 'active',
): Character {
  return readCharacter(db, insertRow(db, { ...rowOf(facts), ...HEALTHY, id: undefined, status }));
}

export function updateCharacter(db: Db, character: Character): void {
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

/** What someone has on the road is dealt with at the table. Their quarters stay within reach. */
export function requireWithinReach(db: Db, moves: readonly Move[]): void {
  const touched = [...holdersIn(moves)].map((id) => readHolder(db, id));
  requireAtHome(
    db,
    touched.filter(({ kind }) => kind !== 'quarters').map(({ characterId }) => characterId),
  );
}

export function requireInService(db: Db, id: number): Character {
  const character = readCharacter(db, id);
  if (character.status !== 'active') throw new Refusal(`${character.name} is ${character.status}.`);
  return character;
}

export function setHealth(db: Db, ids: readonly number[], changes: Partial<Health>): void {
  db.update(characters).set(changes).where(among(characters.id, ids)).run();
}
