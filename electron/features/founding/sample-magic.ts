import { gameDate } from '#shared/covenant/calendar.ts';
import { deviceEffect } from '#shared/items/magic.ts';
import { parseSpellArts } from '#shared/library/text-words.ts';
import { fromPounds } from '#shared/load/weight.ts';
import type { Effect } from '#shared/magic/facts.ts';
import { visSourceFacts, yieldIn } from '#shared/vis/sources.ts';
import { parseVis, type TypedVis } from '#shared/vis/typed.ts';
import type { Db } from '../../document/connection.ts';
import { requireCharacter } from '../../store/characters.ts';
import { addStore } from '../../store/holders.ts';
import { readSettings } from '../../store/settings.ts';
import { visItemFor } from '../../store/vis.ts';
import { addVisSource } from '../../store/vis-sources.ts';
import { acquire } from '../armory/actions.ts';
import { changeSettings } from '../covenant/settings.ts';
import { addDevice, type DeviceFacts, type Keeper } from '../devices/commands.ts';
import { payForAegis, payWages, proposeWages, setCharter } from '../vis/charter.ts';
import { passVis, spendVis, tradeVis } from '../vis/commands.ts';
import { extractVis } from '../vis/laboratory.ts';
import { takeHarvest } from '../vis/sources.ts';

const vis = (...lines: string[]): TypedVis[] => lines.flatMap((line) => parseVis(line, true) ?? []);

const SOURCES = [
  visSourceFacts({ name: 'The drowned bell', art: 'Vim', form: 'verdigris', pawns: 6, seasons: [1, 3] }),
  visSourceFacts({ name: 'The May spring', art: 'Creo', form: 'dew', pawns: 4, seasons: [0] }),
  visSourceFacts({ name: 'The eel weir', art: 'Aquam', form: 'silver eels', pawns: 5, seasons: [2] }),
  visSourceFacts({ name: 'The gibbet oak', art: 'Perdo', form: 'black acorns', pawns: 3, seasons: [2] }),
];

/** Four years of harvests, wages and the Aegis, up to the sample's own date. */
function addSampleVis(db: Db, idOf: (name: string) => number): void {
  const today = readSettings(db).date;
  const first = gameDate(1217, 0);
  const sources = SOURCES.map((source) => addVisSource(db, source));
  setCharter(db, { rule: 'wage', wage: 2, kept: 0, aegisLevel: 20 });
  changeSettings(db, { date: first });
  const gift = [
    '5 Rego',
    '4 Intellego',
    '3 Muto',
    '6 Corpus in grave wax',
    '4 Terram in elf-shot',
    '2 Ignem',
  ];
  acquire(db, {
    things: vis(...gift).map((one) => ({ itemId: visItemFor(db, one).id, quantity: one.pawns })),
    storeId: addStore(db, 'store', 'Vis vault'),
    note: 'The founding gift',
  });
  passVis(db, { from: 'covenant', to: 'reserve', amounts: vis('4 Rego', '3 Corpus') });
  for (let date = first; date < today; date++) {
    changeSettings(db, { date });
    for (const source of sources) {
      const pawns = yieldIn(source, date % 4);
      const failed = date === gameDate(1219, 2) && source.art === 'Aquam';
      if (pawns > 0) takeHarvest(db, { sourceId: source.id, pawns: failed ? 0 : pawns });
    }
    if (date === gameDate(1219, 1))
      spendVis(db, { purse: 'covenant', amounts: vis('4 Creo'), on: "closing Hamo's wound" });
    if (date === gameDate(1220, 0)) extractVis(db, { characterId: idOf('Aldith'), labTotal: 27 });
    if (date === gameDate(1220, 1))
      tradeVis(db, {
        purse: 'covenant',
        outsider: 'Schola Pythagoranis',
        gave: vis('2 Creo'),
        got: vis('4 Mentem in quills'),
      });
    if (date % 4 < 3) continue;
    payForAegis(db);
    payWages(db, proposeWages(db));
  }
  changeSettings(db, { date: today });
}

const effect = (
  name: string,
  arts: string,
  level: number,
  usesPerDay: Effect['usesPerDay'],
  trigger: string,
): Effect => deviceEffect({ name, ...parseSpellArts(arts), level, usesPerDay, trigger });

export function addSampleMagic(db: Db): void {
  const idOf = (name: string): number => requireCharacter(db, name).id;
  addSampleVis(db, idOf);
  const add = (
    name: string,
    effects: Effect[],
    {
      quantity = 1,
      keeper,
      ownerId = null,
      ...facts
    }: Partial<DeviceFacts & { quantity: number; keeper: Keeper; ownerId: number | null }> = {},
  ): unknown => {
    const usual = {
      charges: null,
      weight: 0,
      notes: '',
      secret: false,
      precious: false,
      unidentifiedAs: null,
      keptTo: null,
    };
    return addDevice(db, { device: { ...usual, name, effects, ...facts }, quantity, keeper, ownerId });
  };
  add('Rowan wand', [
    { ...effect('Dart of Embers', 'CrIg', 24, 3, 'Point it and say “ure”'), penetration: 4 },
  ]);
  add(
    'Marsh lantern',
    [
      effect('Lantern of the Marsh', 'CrIg', 20, 'unlimited', 'Open the shutter'),
      effect('Find the Firm Ground', 'InTe', 11, 2, 'Swing it thrice'),
    ],
    { weight: fromPounds(2), precious: true },
  );
  add('Draught of stanching', [effect('Bind the Wound', 'CrCo', 10, null, 'Drink it')], {
    charges: 1,
    quantity: 4,
  });
  add('Knotted cord', [effect('Loose the Wind', 'CrAu', 15, null, 'Untie a knot')], {
    charges: 7,
    keeper: { characterId: idOf('Ignatius'), inQuarters: true },
    ownerId: idOf('Ignatius'),
  });
  add('True mirror', [effect('See Through the Mask', 'InIm', 25, 1, 'Breathe on it')], {
    unidentifiedAs: 'A tarnished mirror',
    notes: 'The lady of the mere wants it back.',
  });
}
