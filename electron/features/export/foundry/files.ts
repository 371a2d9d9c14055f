import { zipSync } from 'fflate';
import type { Character } from '#shared/characters/character.ts';
import { indexById, remembering } from '#shared/collections.ts';
import { Refusal } from '#shared/refusal.ts';
import { fold } from '#shared/words.ts';
import type { Db } from '../../../document/connection.ts';
import { requireRow } from '../../../document/rows.ts';
import { safeFileName } from '../../../session/file-names.ts';
import type { OutgoingFile } from '../../../session/host.ts';
import { readCharacter, readCharacters, requireInService } from '../../../store/characters.ts';
import { readHolders } from '../../../store/holders.ts';
import { readItems } from '../../../store/items.ts';
import { readSettings } from '../../../store/settings.ts';
import { readStacks } from '../../../store/stock.ts';
import { characterActor } from './character.ts';
import { covenantActor } from './covenant.ts';
import type { FoundryDocument } from './documents.ts';
import type { NamedStack } from './stacks.ts';

/** Each stack is in one file: that of whoever has it, or else of its owner, or else the covenant's, under null. */
function readActors(db: Db): {
  cast: Character[];
  carts: Character[];
  stacksOf: Map<number | null, NamedStack[]>;
} {
  const { cast = [], carts = [] } = Object.groupBy(
    readCharacters(db)
      .filter(({ status }) => status === 'active')
      .sort((a, b) => a.id - b.id),
    ({ role }) => (role === 'cart' ? 'carts' : 'cast'),
  );
  const [stacks, holders, withFile] = [readStacks(db), readHolders(db), indexById(cast)];
  const byItem = Map.groupBy(stacks, ({ itemId }) => itemId);
  const items = readItems(db, byItem.keys());
  const ownerOf = remembering((id: number) => readCharacter(db, id));
  const named = stacks.map((stack) => ({
    ...stack,
    item: requireRow(items.get(stack.itemId), 'item'),
    holder: requireRow(holders.get(stack.holderId), 'store'),
    owner: stack.ownerId === null ? null : ownerOf(stack.ownerId),
    alone: byItem.get(stack.itemId)?.length === 1,
  }));
  const stacksOf = Map.groupBy(
    named,
    ({ characterId, ownerId }) => [characterId, ownerId].find((id) => withFile.has(id ?? 0)) ?? null,
  );
  return { cast, carts, stacksOf };
}

/** Names are told apart without case or accents, as some file systems do. */
function asFiles(actors: FoundryDocument[]): OutgoingFile[] {
  const taken = new Set<string>();
  return actors.map((actor) => {
    const first = safeFileName(actor.name, 'json');
    let name = first;
    for (let copy = 2; taken.has(fold(name)); copy++) name = first.replace(/\.json$/, ` ${copy}$&`);
    taken.add(fold(name));
    return { name, type: 'application/octet-stream', bytes: new TextEncoder().encode(JSON.stringify(actor)) };
  });
}

/** For Foundry's Import Data: the covenant, and each character in service. */
export const foundryFiles = (db: Db): OutgoingFile[] =>
  db.$client.transaction(() => {
    const [{ cast, carts, stacksOf }, settings] = [readActors(db), readSettings(db)];
    return asFiles([
      covenantActor(db, stacksOf.get(null) ?? [], carts),
      ...cast.map((one) => characterActor(one, stacksOf.get(one.id) ?? [], settings)),
    ]);
  })();

/** One character's file, or else a zip of them all. */
export function foundryDownload(db: Db, characterId?: number): OutgoingFile {
  const settings = readSettings(db);
  if (characterId === undefined) {
    const entries = Object.fromEntries(foundryFiles(db).map(({ name, bytes }) => [name, bytes]));
    const bytes = new Uint8Array(zipSync(entries, { level: 1 }));
    return { name: safeFileName(`${settings.name} for Foundry`, 'zip'), type: 'application/zip', bytes };
  }
  const character = requireInService(db, characterId);
  if (character.role === 'cart')
    throw new Refusal(`${character.name} is a cart, and goes to Foundry among the covenant’s things.`);
  const stacks = readActors(db).stacksOf.get(characterId) ?? [];
  return requireRow(asFiles([characterActor(character, stacks, settings)])[0], 'character');
}
