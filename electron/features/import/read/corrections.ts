import { CATALOGUE } from '#shared/catalogue/catalogue.ts';
import type { ItemFacts } from '#shared/items/item.ts';
import { heavinessText } from '#shared/typed/figures.ts';
import { fold } from '#shared/words.ts';
import type { Correction } from './choices.ts';
import { readEquipment } from './gear/read-equipment.ts';
import {
  type CharacterReading,
  type GearReading,
  type Reading,
  type StockReading,
  withoutUnsaid,
} from './reading.ts';

const BY_KEY = new Map(CATALOGUE.map((item) => [item.key, item]));

const itemsOf = (gear: GearReading[] = []): (Omit<GearReading, 'item'> & { item: ItemFacts })[] =>
  gear.flatMap((one) => {
    const item = 'name' in one.item ? one.item : BY_KEY.get(one.item.key);
    return item ? { ...one, item } : [];
  });

const asTyped = (gear?: GearReading[]): string =>
  itemsOf(gear)
    .map(({ item, quantity, place }) => {
      const weight = item.key === null && heavinessText(item);
      return [
        item.name,
        quantity > 1 && `x${quantity}`,
        weight && `(${weight}${quantity > 1 ? ' each' : ''})`,
        place === 'quarters' && '(at home)',
      ]
        .filter(Boolean)
        .join(' ');
    })
    .join('; ');

/** An import sets a count, so loot goes to a store of its own and leaves the armory's counts alone. */
const lootOf = ({ gear, source }: CharacterReading, name: string): StockReading[] =>
  itemsOf(gear).map(({ item, quantity }) => ({
    item: {
      name: item.name,
      ...(item.key === null && heavinessText(item) ? { weight: item.weight, load: item.load } : {}),
    },
    ifNew: item,
    quantity,
    holder: `Loot from ${name.slice(0, 100).trim()}`,
    source,
  }));

function corrected(read: CharacterReading, { equipment, loot: _, ...facts }: Correction): CharacterReading {
  const typed = equipment === undefined ? undefined : readEquipment(equipment);
  return {
    ...read,
    character: { ...read.character, ...withoutUnsaid(facts) },
    wanting: facts.strength === undefined ? read.wanting : undefined,
    ...(typed && { gear: typed.gear, doubts: typed.doubts }),
  };
}

function numbering(): (name: string) => string {
  const counts = new Map<string, number>();
  return (name) => {
    const count = (counts.get(fold(name)) ?? 0) + 1;
    counts.set(fold(name), count);
    return count === 1 ? name : `${name} ${count}`;
  };
}

/** The reading as the storyguide has corrected it, without those who cannot come in as they stand. */
export function withCorrections(reading: Reading, corrections: Record<string, Correction> = {}): Reading {
  const [keyOf, nameOf] = [numbering(), numbering()];
  const result: Reading = {
    ...reading,
    characters: [],
    stock: [...reading.stock],
    doubts: [...reading.doubts],
    people: [],
  };
  for (const asRead of reading.characters) {
    if (asRead.exportedAs !== undefined) {
      result.characters.push(asRead);
      continue;
    }
    const key = keyOf(asRead.character.name);
    const correction = Object.hasOwn(corrections, key) ? corrections[key] : undefined;
    const read = correction ? corrected(asRead, correction) : asRead;
    const { role, strength, size, stamina, dexterity, quickness } = read.character;
    const loot = correction?.loot ?? false;
    const wanting = loot ? undefined : read.wanting;
    const joins = !loot && !wanting;
    const name = joins ? nameOf(read.character.name) : (correction?.name ?? key);
    const figures = {
      strength,
      size,
      stamina: stamina ?? undefined,
      dexterity: dexterity ?? undefined,
      quickness: quickness ?? undefined,
    };
    result.people.push({ key, name, role, ...figures, equipment: asTyped(read.gear), loot, wanting });
    if (joins) result.characters.push(read);
    else if (wanting) result.doubts.push(`Left out: ${wanting}`);
    else if (read.gear?.length) result.stock.push(...lootOf(read, name));
    else result.doubts.push(`${name} has nothing to take as loot.`);
  }
  return result;
}

/** A block that cannot be read holds up nothing else; but with nothing else, there is no import. */
export function wantOf({ people, characters, stock, tables, whole }: Reading): string | null {
  const isAll = characters.length + stock.length + tables.length + whole.length === 0;
  return (isAll && people.find(({ wanting }) => wanting)?.wanting) || null;
}
