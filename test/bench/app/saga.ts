import { CovenantFile } from '#electron/document/covenant-file.ts';
import { acquire, actOnStock } from '#electron/features/armory/actions.ts';
import { saveKit } from '#electron/features/armory/kits.ts';
import { stockForGrogs } from '#electron/features/armory/targets.ts';
import { changeSettings } from '#electron/features/covenant/settings.ts';
import { depart } from '#electron/features/expeditions/departure.ts';
import { createDraft, editTerms } from '#electron/features/expeditions/draft-commands.ts';
import { comeHome } from '#electron/features/expeditions/homecoming.ts';
import { foundCovenant } from '#electron/features/founding/found.ts';
import { addSampleTreasury } from '#electron/features/founding/sample-treasury.ts';
import { enrol } from '#electron/features/roster/commands.ts';
import { Planner } from '#electron/session/planner.ts';
import { addStore } from '#electron/store/holders.ts';
import { addItem } from '#electron/store/items.ts';
import { newLot } from '#electron/store/moves.ts';
import { CATALOGUE } from '#shared/catalogue/catalogue.ts';
import { TEMPLATES } from '#shared/catalogue/templates.ts';
import { characterFacts } from '#shared/characters/character.ts';
import { itemFacts } from '#shared/items/item.ts';
import { seeded } from '../../support/seeded.ts';
import { addLibrary, addMagic } from './magic.ts';
import { addOddShapes } from './odd-shapes.ts';

export const SIZES = {
  usual: { characters: 30, items: 300, moves: 2000 },
  odd: { characters: 30, items: 300, moves: 2000, oddities: 1000 },
  tenth: { characters: 50, items: 500, moves: 10_000 },
  large: { characters: 500, items: 5000, moves: 100_000 },
};

const WORDS = ['Oak', 'Iron', 'Gilded', 'Émail', 'Horn', 'Amber', 'Linen', 'Bone', 'Yew', 'Brass'];
const THINGS = [
  'casket',
  'goblet',
  'tome',
  'chisel',
  'banner',
  'bell',
  'ewer',
  'spindle',
  'mirror',
  'psalter',
];

/** Of every ten characters, eight are grogs, one is a magus and one a beast. */
function arrival(index) {
  const name = `${WORDS[index % 10]} fitz ${index}`;
  if (index % 10 === 8) return { character: characterFacts({ name, role: 'magus', strength: -1 }), gear: [] };
  const { character, gear } =
    index % 10 === 9 ? TEMPLATES.find(({ key }) => key === 'mule') : TEMPLATES[index % 6];
  return { character: { ...character, name }, gear };
}

/** A covenant with years behind it, made by the product's own commands. The first ten characters are away; the next ten are in a draft. */
export function generate(path, dataFolder, { characters, items, moves, oddities }) {
  const { upTo, pick } = seeded(moves);
  CovenantFile.create(path, dataFolder, (db) => {
    foundCovenant(db, 'Bench');
    const planner = new Planner();
    const roster = Array.from({ length: characters }, (_, index) => enrol(db, arrival(index)).id);
    const stores = [1, addStore(db, 'store', 'Cellar'), addStore(db, 'store', 'Tower')];
    const stocked = Array.from({ length: items - CATALOGUE.length }, (_, index) => {
      const { id } = addItem(
        db,
        itemFacts({
          name: `${pick(WORDS)} ${pick(THINGS)} ${index}`,
          category: pick(['camp', 'provisions', 'tool', 'clothing', 'valuables', 'other']),
          weight: 500 + upTo(90_000),
          pricePence: upTo(200),
        }),
      );
      const storeId = pick(stores);
      acquire(db, { things: [{ itemId: id, quantity: 100 }], storeId });
      return { ...newLot(id, 1), holderId: storeId };
    });
    addMagic(db, items / 5);
    addLibrary(db, items);
    addSampleTreasury(db);
    stockForGrogs(db, { grogs: 24, magi: 3, days: 7 });
    saveKit(db, {
      name: 'Oddments',
      lines: [{ item: stocked[0].itemId, or: null, count: 1, perMagus: false, spread: false }],
    });
    const plan = (name, band) =>
      createDraft(db, { name, days: 4 + upTo(6), party: roster.slice(band * 10, band * 10 + 10) }).id;

    const count = db.$client.prepare('SELECT max(id) FROM moves').pluck();
    for (let season = 0; count.get() < moves - 200; season++) {
      changeSettings(db, { date: 1220 * 4 + (season >> 1) });
      const id = plan(`Errand ${season}`, upTo(characters / 10 - 1));
      depart(db, { id, whenShort: 'acquire' }, planner);
      comeHome(db, { id, exceptions: [], found: [], dead: [] });
      for (let chore = 0; chore < 60; chore++)
        actOnStock(db, { action: { kind: chore % 10 ? 'use' : 'damage' }, stacks: [pick(stocked)] });
    }
    const road = plan('The road', 0);
    editTerms(db, { id: road, changes: { journey: { miles: 45, stay: 2, oneWay: false } } });
    depart(db, { id: road, whenShort: 'acquire' }, planner);
    const { character: barge } = TEMPLATES.find(({ key }) => key === 'barge');
    const party = [roster[20], roster[21], roster[22], enrol(db, { character: barge, gear: [] }).id];
    createDraft(db, { name: 'The voyage', days: 3, party });
    plan('The rival', 2);
    plan('The draft', 1);
    if (oddities) addOddShapes(db, oddities);
  }).close();
}
