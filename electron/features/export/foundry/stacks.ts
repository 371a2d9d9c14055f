import { CATALOGUE } from '#shared/catalogue/catalogue.ts';
import { findAbility } from '#shared/characters/abilities.ts';
import { type Character, isStanding } from '#shared/characters/character.ts';
import { type Item, kindOf } from '#shared/items/item.ts';
import { isSpellText } from '#shared/items/magic.ts';
import { countedLoad, toLoad, toPounds, trueWeight } from '#shared/load/weight.ts';
import { capitalized, signed } from '#shared/words.ts';
import { keyOfAbility } from '../../../formats/foundry/abilities.ts';
import { boundFlags, stackFlags, type Whereabouts } from '../../../formats/foundry/flags.ts';
import { ownerOfNew } from '../../../store/gear.ts';
import { describeHolder, type Holder } from '../../../store/holders.ts';
import type { Stack } from '../../../store/moves.ts';
import { artKey, type FoundryDocument, flagged, idFor, paragraphs } from './documents.ts';
import { enchantmentFields, labTextFields, topicOf, UNKNOWN_ART } from './magic.ts';

export interface NamedStack extends Stack {
  item: Item;
  holder: Holder;
  owner: Character | null;
  /** The covenant has no other stack of the item. */
  alone: boolean;
}

export function whereaboutsOf({ holder, owner, condition }: NamedStack, actor?: Character): Whereabouts {
  const { kind, name, characterId, reserve } = holder;
  const isPlace = kind !== 'store' && kind !== 'cache' && kind !== 'outsider';
  const elsewhere = kind === 'outsider' ? `Lent to ${name}` : describeHolder(holder);
  return {
    ...(isPlace && characterId === actor?.id
      ? { place: kind }
      : { holder: elsewhere, cache: kind === 'cache', reserve }),
    ...(owner &&
      (owner.id === actor?.id
        ? { own: true }
        : { owner: owner.name, borrowed: owner.status === 'outsider' })),
    condition,
  };
}

/** What Foundry has no field for, in words. */
const describe = (item: Item, { holder, place, owner, condition }: Whereabouts): string =>
  paragraphs(
    item.secret && 'Secret.',
    item.unidentifiedAs && `Known to the players as: ${item.unidentifiedAs}`,
    item.vis?.art === null && 'Its Art is not known.',
    item.texts?.[0]?.type === 'casting tablet' && !item.texts[1] && 'Casting tablet.',
    item.quality !== 'standard' && `${capitalized(item.quality)} quality.`,
    item.rating !== null && `Made for Strength ${signed(item.rating)}.`,
    condition === 'damaged' && 'Damaged.',
    (holder || place === 'quarters') && `Where: ${holder ?? 'in quarters'}`,
    owner ? `Owner: ${owner}` : null,
    item.notes,
  );

/** Foundry charges upkeep by cost, where a weapon is 1, 4 or 16 points. */
const costFor = (points: number): object => ({
  value: points >= 16 ? 'exp' : points >= 4 ? 'std' : points > 0 ? 'inexp' : 'n-a',
});

function gearFields(item: Item, carried: boolean, actor?: Character): [type: string, fields: object] {
  const { weapon, protection, points } = item;
  const load = toLoad(countedLoad(item));
  if (weapon) {
    const usesBows = weapon.ability === 'Crossbows' && !(actor && findAbility(actor, 'Crossbows'));
    const skill = usesBows ? 'Bows' : ((actor && findAbility(actor, weapon.ability)?.name) ?? weapon.ability);
    const { key, option } = keyOfAbility(skill);
    const { init, attack: atk, defense: dfn, damage: dam, range, minStrength: str } = weapon;
    const figures = { init, atk, dfn, dam, range: range ?? 0, str, load };
    return ['weapon', { ...figures, ability: { key, option }, cost: costFor(points) }];
  }
  if (protection === null) return ['item', { weight: toPounds(trueWeight(item)), carried }];
  const full = /\bfull\b/i.test(`${item.key} ${item.name}`);
  return ['armor', { prot: protection, load, full, cost: costFor(points / (full ? 4 : 2)) }];
}

function fieldsOf(item: Item, carried: boolean, actor?: Character): [type: string, fields: object] {
  if (item.vis) return ['vis', { art: artKey(item.vis.art ?? UNKNOWN_ART) }];
  const texts = item.texts ?? [];
  const [first, second] = texts;
  if (first && !second && isSpellText(first)) return ['laboratoryText', labTextFields(first)];
  const [type, fields] =
    kindOf(item) === 'book' ? ['book', { topics: texts.map(topicOf) }] : gearFields(item, carried, actor);
  return [type, { ...fields, ...enchantmentFields(item) }];
}

/** Foundry's Build Points fail on a lab text inside a book, so each is an item beside it. */
function unbound(volume: FoundryDocument, { item, quantity }: NamedStack): FoundryDocument[] {
  const texts = item.texts ?? [];
  const apart = texts.flatMap((text, index) => {
    if (!isSpellText(text)) return [];
    const description = paragraphs(`${capitalized(text.type)}, bound in ${item.name}.`);
    const system = { ...labTextFields(text), quantity, description };
    const row = { name: text.subject || text.type, type: 'laboratoryText', system };
    return flagged(row, boundFlags, { volume: volume._id ?? '', index });
  });
  const topics = texts.filter((text) => !isSpellText(text)).map(topicOf);
  return [{ ...volume, system: { ...volume.system, topics } }, ...apart];
}

const CATALOGUED = new Set(CATALOGUE.map(({ name }) => name));

export const idOfStack = ({ itemId, holderId, ownerId, condition }: Stack): string =>
  idFor(itemId, holderId, ownerId, condition);

/** The items of a character's file, or of the covenant's. */
export function stackDocuments(stacks: NamedStack[], actor?: Character): FoundryDocument[] {
  const isUsual = ({ item, holder, ownerId, condition }: NamedStack): boolean =>
    holder.characterId === actor?.id &&
    isStanding(holder.kind) &&
    ownerId === ownerOfNew(actor, holder.kind) &&
    condition === 'sound' &&
    kindOf(item) === 'gear' &&
    !item.effects;
  const unusual = new Set(stacks.filter((stack) => !isUsual(stack)).map(({ itemId }) => itemId));
  return stacks.flatMap((stack) => {
    const { item, quantity, alone } = stack;
    const whereabouts = whereaboutsOf(stack, actor);
    const [type, fields] = fieldsOf(item, (whereabouts.place ?? 'quarters') !== 'quarters', actor);
    const system = { ...fields, quantity, description: describe(item, whereabouts) };
    const row = flagged({ _id: idOfStack(stack), name: item.name, type, system }, stackFlags, {
      item,
      characterId: actor?.id ?? null,
      whereabouts,
      usual: !unusual.has(item.id),
      shared: !alone || item.vis !== null || CATALOGUED.has(item.name),
    });
    return type === 'book' ? unbound(row, stack) : row;
  });
}
