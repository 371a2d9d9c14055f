import type { Arrival, ArrivingGear } from '#shared/catalogue/arrival.ts';
import { TEMPLATES } from '#shared/catalogue/templates.ts';
import {
  type CharacterFacts,
  characterFacts,
  type Role,
  type StandingPlace,
} from '#shared/characters/character.ts';
import { gameDate } from '#shared/covenant/calendar.ts';
import { type Category, itemFacts } from '#shared/items/item.ts';
import { fromPounds } from '#shared/load/weight.ts';
import type { Db } from '../../document/connection.ts';
import { requireRow } from '../../document/rows.ts';
import { findCharacter } from '../../store/characters.ts';
import { addStore } from '../../store/holders.ts';
import { addItem, catalogueItem } from '../../store/items.ts';
import { acquire } from '../armory/actions.ts';
import { editItem } from '../armory/items.ts';
import { saveKit } from '../armory/kits.ts';
import { stockForGrogs } from '../armory/targets.ts';
import { changeSettings } from '../covenant/settings.ts';
import { createDraft, editTerms } from '../expeditions/draft-commands.ts';
import { enrol } from '../roster/commands.ts';
import { foundCovenant } from './found.ts';
import { addSampleChronicle } from './sample-chronicle.ts';
import { addSampleLibrary } from './sample-library.ts';
import { addSampleMagic } from './sample-magic.ts';
import { filledOut } from './sample-people.ts';
import { addSampleSeasons } from './sample-seasons.ts';
import { addSampleTreasury } from './sample-treasury.ts';

export const SAMPLE_NAME = 'Greyfen';

const listed = (place: StandingPlace, ...keys: string[]): ArrivingGear[] =>
  keys.map((key) => ({ item: { key }, quantity: 1, place }));

const own = (place: StandingPlace, name: string, lb: number, category: Category = 'other'): ArrivingGear => ({
  item: itemFacts({ name, category, weight: fromPounds(lb) }),
  quantity: 1,
  place,
});

function like(templateKey: string, name: string, title?: string, ...more: ArrivingGear[]): Arrival {
  const { character, gear } = requireRow(
    TEMPLATES.find(({ key }) => key === templateKey),
    'template',
  );
  return { character: { ...character, name, title: title ?? character.title }, gear: [...gear, ...more] };
}

type Scores = [strength: number, stamina: number, dexterity: number, quickness: number];

function person(
  role: Role,
  name: string,
  title: string,
  scores: Scores,
  skills: Record<string, number>,
  ...gear: ArrivingGear[]
): Arrival {
  const [strength, stamina, dexterity, quickness] = scores;
  const abilities: CharacterFacts['abilities'] = Object.entries(skills).map(([ability, score]) => ({
    name: ability,
    score,
    specialty: '',
    puissant: false,
  }));
  return {
    character: characterFacts({ role, name, title, strength, stamina, dexterity, quickness, abilities }),
    gear,
  };
}

const ROSTER: Arrival[] = [
  like('berserker', 'Wulfric', undefined, own('pouch', "Boar's tusk", 0.25)),
  like('veteran', 'Old Hamo', 'Sergeant', own('pouch', 'Bone dice', 0.125)),
  like('hunter', 'Ysolde', undefined, ...listed('tools', 'bird-lime')),
  like('soldier', 'Piers', 'Soldier'),
  like('specialist', 'Ælfgar', 'Shield grog'),
  like('toughGuy', 'Big Odo', 'Soldier'),
  like('soldier', 'Godwin', 'Gatekeeper'),
  like('hunter', 'Little Rafe', 'Scout', ...listed('tools', 'lampblack')),
  person(
    'grog',
    'Madoc',
    'Archer',
    [2, 0, 2, 0],
    { Bows: 6, Brawl: 2, Stealth: 3 },
    ...listed('worn', 'bow-long', 'dagger', 'heavy-leather-partial'),
  ),
  person(
    'grog',
    'Łucja',
    'Crossbow',
    [0, 1, 2, 1],
    { Crossbows: 5, Brawl: 2 },
    ...listed('worn', 'house-crossbow', 'belt-hook', 'quilted-fur-partial'),
  ),
  person(
    'grog',
    'Þorkell',
    'Spearman',
    [2, 2, 1, 0],
    { 'Great Weapon': 5, Athletics: 2 },
    ...listed('worn', 'spear-long', 'leather-scale-partial'),
  ),
  person(
    'grog',
    'Maud',
    'Chirurgeon',
    [-1, 1, 2, 1],
    { Medicine: 3, Brawl: 1 },
    ...listed('worn', 'knife'),
    own('tools', "Chirurgeon's roll", 3, 'tool'),
  ),
  person('grog', 'Cuthbert', 'Porter', [3, 2, 0, -1], { Brawl: 3, Athletics: 2 }, ...listed('worn', 'club')),
  person('grog', 'Edith', 'Cook', [0, 2, 1, 0], { Brawl: 2, 'Folk Ken': 3 }, ...listed('worn', 'knife')),
  person(
    'grog',
    'Jocelyn',
    'Groom',
    [1, 1, 1, 1],
    { 'Animal Handling': 5, Ride: 4, 'Great Weapon': 2 },
    ...listed('worn', 'staff'),
    ...listed('tools', 'crop'),
  ),
  person(
    'grog',
    'Simkin',
    'Scribe',
    [-1, 0, 2, 3],
    { 'Thrown Weapon': 3, Legerdemain: 3 },
    ...listed('worn', 'sling', 'dagger'),
  ),
  person(
    'companion',
    'Sir Amaury',
    'Knight',
    [2, 1, 2, 1],
    { 'Single Weapon': 6, Ride: 5, Brawl: 2 },
    ...listed('worn', 'sword-long', 'shield-heater', 'chain-mail-full'),
  ),
  person(
    'magus',
    'Aldith',
    'of Bonisagus',
    [-1, 1, 0, 0],
    { 'Artes Liberales': 4 },
    own('pouch', 'Wax tablets', 1, 'tool'),
  ),
  person('magus', 'Corvus', 'of Bjornaer', [0, 2, 0, 1], { Brawl: 2 }),
  person('magus', 'Theodora', 'of Jerbiton', [-2, 0, 1, 0], { Charm: 4 }, ...listed('worn', 'good-clothing')),
  person('magus', 'Ignatius', 'of Flambeau', [1, 2, 0, 1], { 'Great Weapon': 2 }, ...listed('worn', 'staff')),
  like('pony', 'Bramble', 'Pony'),
  like('mule', 'Patience'),
  like('courser', 'Tempest'),
  like('ox', 'Gog'),
  like('ox', 'Magog'),
  like('cart', 'The hay cart'),
];

const SPARES = {
  'chain-mail-partial': 1,
  'leather-scale-full': 2,
  'spear-short': 6,
  'shield-round': 4,
  'bow-short': 2,
  'bow-long': 1,
  'house-crossbow': 1,
  windlass: 1,
  dagger: 5,
  wine: 8,
};
const WORKSHOP = { crowbar: 4, pulley: 2, rope: 3, shovel: 3, pole: 2, map: 1 };

/** A covenant worth exploring, with an expedition ready to leave. */
export function foundSample(db: Db): void {
  foundCovenant(db, SAMPLE_NAME);
  for (const arrival of ROSTER) enrol(db, { ...arrival, character: filledOut(arrival.character) });
  const idOf = (name: string): number => requireRow(findCharacter(db, name), 'character').id;
  const itemId = (key: string): number => catalogueItem(db, key).id;
  const things = (counts: Record<string, number>): { itemId: number; quantity: number }[] =>
    Object.entries(counts).map(([key, quantity]) => ({ itemId: itemId(key), quantity }));

  for (const key of ['candle', 'scraps', 'thread'])
    editItem(db, { id: itemId(key), changes: { alwaysInStock: true } });
  stockForGrogs(db, { grogs: 10, magi: 3, days: 7 });
  acquire(db, { things: things(SPARES), note: 'From the fair at Ely' });
  acquire(db, { things: things(WORKSHOP), storeId: addStore(db, 'store', 'Workshop') });

  changeSettings(db, { date: gameDate(1221, 0) });
  addSampleMagic(db);
  const magi = ['Aldith', 'Corvus', 'Theodora', 'Ignatius'].map(idOf);
  const treasures = [
    {
      item: addItem(db, {
        ...itemFacts({ name: 'Pawn of Herbam vis', category: 'vis', weight: fromPounds(0.125) }),
        keptTo: magi,
      }),
      quantity: 6,
    },
    {
      item: addItem(db, itemFacts({ name: 'Silver', category: 'valuables', bulk: true, pricePence: 240 })),
      quantity: 40,
    },
  ];
  acquire(db, {
    things: treasures.map(({ item, quantity }) => ({ itemId: item.id, quantity })),
    storeId: addStore(db, 'store', 'Treasury'),
  });
  addSampleLibrary(db);
  addSampleTreasury(db);
  addSampleSeasons(db);
  addSampleChronicle(db);

  const climbing = things({ rope: 2, 'grappling-hook': 1, pulley: 1 });
  saveKit(db, {
    name: 'Climbing',
    lines: climbing.map(({ itemId, quantity }) => ({
      item: itemId,
      count: quantity,
      or: null,
      perMagus: false,
      spread: false,
    })),
  });

  const party = [
    'Wulfric',
    'Old Hamo',
    'Ysolde',
    'Piers',
    'Ælfgar',
    'Big Odo',
    'Aldith',
    'Corvus',
    'Bramble',
  ].map(idOf);
  const { id } = createDraft(db, {
    name: 'The barrow at Thornhope',
    destination: 'Thornhope',
    days: 7,
    party,
  });
  editTerms(db, { id, changes: { leaderId: idOf('Aldith') } });
}
