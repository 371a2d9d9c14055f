import type { ArrivingGear } from '#shared/catalogue/arrival.ts';
import { type ItemFacts, itemFacts, WEAPON_ABILITIES } from '#shared/items/item.ts';
import { fromLoad, fromPounds, toLoad } from '#shared/load/weight.ts';
import { capitalized, fold } from '#shared/words.ts';
import { abilityOfKey } from '../../../../formats/foundry/abilities.ts';
import { notGear, placeOf } from '../gear/kinds.ts';
import { findInCatalogue, matchCatalogue } from '../gear/match-catalogue.ts';
import { type EquipmentReading, KEPT_UNWEIGHED, readEquipment } from '../gear/read-equipment.ts';
import type { ActorItem } from './actor.ts';

/** A way of fighting with nothing in hand. A "Horn bow" or a "Claw hammer" is a thing. */
const BARE_HANDS =
  /^((large|small|great|huge|sharp|venomous|poison(ous)?) )?(fists?|kick(s|ing)?|dodg(e|ing)|evasion|brawl(ing)?|grappl(e|ing)|wrestl(e|ing)|scuffl(e|ing)|punch(es|ing)?|head ?butt|bites?|teeth|fangs?|jaws|claws?|talons?|beak|horns?|antlers?|tusks?|gore|sting(er)?|tail|tentacles?|trample|constrict(ion)?|hoo(fs?|ves)|unarmed|bare hands)( attack)?( ?\(.*\))?$/i;

/** Without the "(S) " before it, the footnote mark, or the "(mounted)" after. */
export const plainName = (name: string): string =>
  capitalized(
    name.replace(/^\(\w\)\s*|\*|[\s,(]+(mounted|on foot|thrown|(one|two)[ -]hand\w*)\)?$|\.$/gi, '').trim(),
  );

/** A row that the catalogue lacks, with the figures that the row gives. */
export function ownFacts({ type, system }: ActorItem, name: string): ItemFacts {
  const { load, weight, prot, init = 0, atk = 0, dfn = 0, dam = 0, range, str = 0, ability } = system;
  if (type !== 'weapon' && type !== 'armor') {
    return itemFacts({ name, weight: weight ? fromPounds(weight) : null });
  }
  // Old armor keeps its Load under `weight`.
  const stated = fromLoad(load || weight || 0);
  if (type === 'armor')
    return itemFacts({ name, load: stated, category: prot ? 'armor' : 'clothing', protection: prot || null });
  const skill = typeof ability === 'object' ? abilityOfKey(ability.key) : undefined;
  const used = WEAPON_ABILITIES.find((one) => one === skill) ?? 'Single Weapon';
  const hands = used === 'Great Weapon' || used.endsWith('ows') ? 2 : 1;
  const weapon = {
    ability: used,
    init,
    attack: atk,
    defense: dfn,
    damage: dam,
    range: range || null,
    minStrength: str,
    hands,
  } as const;
  return itemFacts({ name, load: stated, weapon, category: /shield/i.test(name) ? 'shield' : 'weapon' });
}

/** Rows are often for a way of fighting, so the catalogue's figures stand; but enchanted or house-ruled arms are pointed out. */
function unlike(own: ItemFacts, listed: ItemFacts): string[] {
  const figures = ({ load, protection, weapon }: ItemFacts): [name: string, value: number][] => [
    ['Load', toLoad(load ?? 0)],
    ['Damage', weapon?.damage ?? 0],
    ['Protection', protection ?? 0],
  ];
  const book = new Map(figures(listed));
  // A figure that was never filled in is stored as 0.
  return figures(own)
    .filter(([name, value]) => value !== 0 && value !== book.get(name))
    .map(
      ([name, value]) =>
        `${own.name} is listed with ${name} ${value}; the catalogue's ${book.get(name)} is used. To keep its figures, give it a name of its own.`,
    );
}

/** The same row twice may be two things, or one attack line copied. */
function repeats(rows: ActorItem[]): string[] {
  const arms = rows.filter(
    ({ type, name }) => (type === 'weapon' || type === 'armor') && !BARE_HANDS.test(plainName(name)),
  );
  return [...Map.groupBy(arms, ({ name }) => name)]
    .filter(([, alike]) => alike.length > 1)
    .map(
      ([name, alike]) => `“${name}” is on ${alike.length} rows, and only the largest quantity is counted.`,
    );
}

/** Weapon rows are attack lines: "Axe", "Axe & Round Shield" and "Axe (mounted)" are one axe and one shield. */
export function gearOf(rows: ActorItem[]): EquipmentReading {
  const arms = new Map<string, ArrivingGear>();
  const others: EquipmentReading[] = [];
  for (const row of rows) {
    const { quantity = 1, naturalWeapon, weight } = row.system;
    const name = plainName(row.name);
    if (quantity < 1 || naturalWeapon || name === '') continue;
    const count = Math.round(quantity);
    // Arrows are in the Load of the bow, which is a row of its own.
    if (row.type === 'item' && notGear(name) !== 'ammunition') {
      const { gear, doubts } = readEquipment(name);
      const weighed = (one: Pick<ArrivingGear, 'item'>): ArrivingGear['item'] =>
        'name' in one.item && weight ? { ...one.item, weight: fromPounds(weight) } : one.item;
      others.push({
        doubts: weight ? doubts.filter((doubt) => !doubt.startsWith(KEPT_UNWEIGHED)) : doubts,
        gear: gear.map((one) => ({ ...one, item: weighed(one), quantity: one.quantity * count })),
      });
    }
    if (row.type !== 'weapon' && row.type !== 'armor') continue;
    const parts =
      row.type === 'armor' || matchCatalogue(name) ? [name] : name.split(/\s+(?:and|&|\+|with)\s+/i);
    for (const part of parts.filter((one) => !BARE_HANDS.test(one))) {
      const {
        candidates: [listed],
        sure,
      } = findInCatalogue(part);
      const own = ownFacts(row, capitalized(part));
      if (!sure && own.load === 0 && own.weapon?.ability === 'Brawl') {
        others.push({ gear: [], doubts: [`“${part}” has no Load, and is taken as a natural attack.`] });
        continue;
      }
      // A row of one thing has its own figures to go by; part of an attack line has only its name.
      const key = listed && (sure || parts.length > 1 || listed.load === own.load) ? listed.key : null;
      if (key && !sure) others.push({ gear: [], doubts: [`“${part}” is taken as ${listed?.name}.`] });
      if (key && listed && parts.length === 1) others.push({ gear: [], doubts: unlike(own, listed) });
      const quantity = Math.max(count, arms.get(key ?? fold(part))?.quantity ?? 0);
      arms.set(key ?? fold(part), { item: key ? { key } : own, place: placeOf(own), quantity });
    }
  }
  return {
    gear: [...arms.values(), ...others.flatMap(({ gear }) => gear)],
    doubts: [...new Set(others.flatMap(({ doubts }) => doubts)), ...repeats(rows)],
  };
}
