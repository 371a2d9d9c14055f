import { z } from 'zod';
import * as input from '#shared/api/inputs.ts';
import { type ItemFacts, isArms } from '#shared/items/item.ts';
import { bookItem, bookText, deviceItem, visItem } from '#shared/items/magic.ts';
import { fromPounds } from '#shared/load/weight.ts';
import { type Art, artCalled } from '#shared/magic/arts.ts';
import type { BookText, Effect } from '#shared/magic/facts.ts';
import { abilityOfKey, abilityOfOption } from '../../../../formats/foundry/abilities.ts';
import { findInCatalogue } from '../gear/match-catalogue.ts';
import { magicReading } from '../magic-reading.ts';
import { type Reading, type StockReading, withoutUnsaid } from '../reading.ts';
import type { ActorItem } from './actor.ts';
import { ownFacts, plainName } from './actor-gear.ts';
import { choice, count, lenient, number, text, withSystem } from './fields.ts';
import { effectOf, spellShape } from './spells.ts';

const VIS = ['vis', 'visStockCovenant'];
const BOOKS = ['book', 'mundaneBook'];

/** Vis, a book, a lab text or anything enchanted. */
export const isMagic = ({ type, system }: ActorItem): boolean =>
  [...VIS, ...BOOKS, 'laboratoryText', 'magicItem'].includes(type) ||
  (system.state === 'enchanted' && ['item', 'weapon', 'armor'].includes(type));

const visShape = z.object({ art: choice, quantity: count, pawns: count });

export const artOfVis = ({ raw }: ActorItem): Art | null => artCalled(visShape.parse(raw).art ?? '') ?? null;

const topicShape = z.object({
  type: choice,
  category: text,
  art: choice,
  key: text,
  option: text,
  spellName: text,
  labtextTitle: text,
  labtext: lenient(spellShape),
  level: number,
  quality: number,
  author: text,
  language: text,
});
const bookShape = topicShape.extend({ topics: z.array(topicShape).nullish(), topic: lenient(topicShape) });

const enchantedShape = z.object({
  uses: number,
  enchantments: z
    .object({
      state: text,
      charges: number,
      effects: z.array(withSystem(z.object({ name: z.string().catch(''), system: spellShape }))).default([]),
    })
    .nullish(),
});

function labText(
  name: string,
  spell: z.infer<typeof spellShape>,
  written: Pick<BookText, 'author' | 'language'>,
): BookText {
  const { technique, form, level } = effectOf(name, spell, spell.type === 'enchantment');
  return bookText({ type: 'lab text', subject: name, technique, form, level, ...written });
}

const writtenBy = ({
  author = '',
  language = '',
}: z.infer<typeof topicShape>): Pick<BookText, 'author' | 'language'> => ({
  author: /^unknown$/i.test(author) ? '' : author,
  language,
});

function textOf(topic: z.infer<typeof topicShape>): BookText[] {
  const { category, key = '', option = '' } = topic;
  if (category === 'labText')
    return [labText(topic.labtextTitle ?? '', topic.labtext ?? spellShape.parse({}), writtenBy(topic))];
  if (topic.type === undefined) return [];
  const type = /^tract/i.test(topic.type) ? 'tractatus' : 'summa';
  let subject: string = artCalled(topic.art ?? '') ?? '';
  if (category === 'ability' || (!category && key))
    subject = abilityOfKey(key) ?? abilityOfOption(key, option);
  if (category === 'mastery' || category === 'spell') subject = `${topic.spellName ?? 'Spell'} (mastery)`;
  return [
    bookText({
      type,
      subject,
      level: type === 'summa' ? (topic.level ?? null) : null,
      quality: topic.quality ?? null,
      ...writtenBy(topic),
    }),
  ];
}

export function textsOf({ type, name, raw }: ActorItem): BookText[] {
  const { topics, topic, ...book } = bookShape.parse(raw);
  if (type === 'laboratoryText') return [labText(name, spellShape.parse(raw), writtenBy(book))];
  // In old files the figures and the author are on the book itself.
  return (topics?.length ? topics : [topic]).flatMap((one) =>
    textOf({ ...book, ...withoutUnsaid(one ?? {}) }),
  );
}

export function enchantmentOf({
  type,
  name,
  system,
  raw,
}: ActorItem): Pick<ItemFacts, 'effects' | 'charges'> {
  const { enchantments, uses } = enchantedShape.parse(raw);
  if (type === 'magicItem')
    return { effects: [effectOf(name, spellShape.parse(raw), true)], charges: uses || null };
  if (system.state !== 'enchanted' || !enchantments) return { effects: null, charges: null };
  const charged = enchantments.state === 'charged';
  const effects = enchantments.effects.map(
    (one): Effect => ({ ...effectOf(one.name, one.system, true), ...(charged && { usesPerDay: null }) }),
  );
  return {
    effects: effects.length > 0 ? effects : null,
    charges: charged ? (enchantments.charges ?? null) : null,
  };
}

function factsOf(row: ActorItem): ItemFacts {
  const name = plainName(row.name);
  if (VIS.includes(row.type)) {
    const plain = /^((new|raw|\p{L}+) )?vis(StockCovenant)?$/iu.test(name) || artCalled(name);
    return visItem({ art: artOfVis(row), form: plain ? '' : name });
  }
  const enchantment = enchantmentOf(row);
  if (row.type === 'laboratoryText' || BOOKS.includes(row.type))
    return bookItem(textsOf(row), { name, ...enchantment });
  if (row.type === 'item' || row.type === 'magicItem')
    return deviceItem(name, enchantment.effects ?? [], {
      charges: enchantment.charges,
      weight: fromPounds(row.system.weight ?? 0),
    });
  // One enchanted sword must not enchant every sword of its kind.
  const {
    candidates: [listed],
    sure,
  } = findInCatalogue(name);
  const own = ownFacts(row, sure ? `${name} (enchanted)` : name);
  return {
    ...(listed && sure && isArms(listed) ? { ...listed, key: null, name: own.name } : own),
    ...enchantment,
  };
}

/** A character wears what is enchanted, and keeps vis and books in their quarters. */
export function readMagic(row: ActorItem, owner?: string): Partial<Reading> {
  const facts = factsOf(row);
  const { pawns, quantity = 1 } = visShape.parse(row.raw);
  const kept = facts.category === 'vis' || facts.category === 'book';
  const line: StockReading = {
    ...magicReading(facts),
    quantity: input.count.parse(facts.vis && pawns ? pawns : quantity),
    owner,
    holder: owner && `${owner} (${kept ? 'quarters' : 'worn'})`,
  };
  const unlevelled = [
    ...(facts.effects ?? []),
    ...(facts.texts ?? []).filter(({ type }) => type === 'lab text'),
  ].some(({ level }) => level === null);
  return {
    stock: [line],
    doubts: unlevelled ? [`${facts.name}: a level cannot be worked out, and is left empty.`] : [],
  };
}
