import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { foundryDownload, foundryFiles } from '#electron/features/export/foundry/files.ts';
import { showRoster, showStock } from '#electron/hosts/cli/show.ts';
import { showAccounts } from '#electron/hosts/cli/show-accounts.ts';
import { showLibrary } from '#electron/hosts/cli/show-library.ts';
import { showDevices, showVis } from '#electron/hosts/cli/show-magic.ts';
import { insertCharacter, setHealth } from '#electron/store/characters.ts';
import { addStore, mainStore, placeOf } from '#electron/store/holders.ts';
import { addItem, readItems, updateItem } from '#electron/store/items.ts';
import { arriving, recordEvent } from '#electron/store/moves.ts';
import { outsiderCalled } from '#electron/store/outsiders.ts';
import { reserveStore, visItemFor } from '#electron/store/vis.ts';
import { addVisSource } from '#electron/store/vis-sources.ts';
import { characterFacts } from '#shared/characters/character.ts';
import { itemFacts } from '#shared/items/item.ts';
import { bookItem, bookText, deviceEffect, deviceItem } from '#shared/items/magic.ts';
import { ARTS, FORMS, TECHNIQUES } from '#shared/magic/arts.ts';
import { folk } from '#shared/treasury/covenfolk.ts';
import { COVENFOLK_KINDS } from '#shared/treasury/covenfolk-kinds.ts';
import { visSourceFacts } from '#shared/vis/sources.ts';
import { seeded } from '../../support/seeded.ts';
import { allDoubts, importer } from './importing.ts';

const actorsOf = ({ session }) =>
  Object.fromEntries(
    foundryFiles(session.file.db).map(({ name, bytes }) => [name, JSON.parse(Buffer.from(bytes).toString())]),
  );
const asFiles = (actors) =>
  Object.fromEntries(Object.entries(actors).map(([name, actor]) => [name, JSON.stringify(actor)]));
const rowOf = (actor, name) => actor.items.find((row) => row.name === name);

/** Ids differ between covenants, and so does the order of what has no other. */
function sorted(value) {
  if (Array.isArray(value))
    return value.map(sorted).sort((a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b)));
  if (!(value instanceof Object)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, one]) => [key, sorted(one)]));
}

async function shown({ api }) {
  const lists = { showRoster, showStock, showVis, showLibrary, showDevices, showAccounts };
  const all = {};
  for (const [name, show] of Object.entries(lists)) all[name] = sorted(JSON.parse(await show(api, true)));
  // The date and the ledger stay behind.
  const { year, sundries, ...accounts } = all.showAccounts;
  const characters = (await api.roster.sheets()).map(({ character: { id, ...facts } }) => facts);
  // Copies in several places share a row, which goes by the first of them. The stock has each one's owner.
  const volumes = all.showLibrary.map(({ holder, owner, ...row }) => ({
    ...row,
    holder: holder.split(', '),
    owner: row.copies > 1 || owner,
  }));
  return { ...all, showLibrary: sorted(volumes), showAccounts: accounts, characters };
}

/** A covenant with whatever `fill` puts in it. */
function covenantWith(fill) {
  const covenant = importer();
  const { db } = covenant.session.file;
  const catalogue = [...readItems(db).values()];
  const put = (item, holderId, more = {}) =>
    recordEvent(db, { kind: 'acquired', summary: 'Acquired' }, [
      arriving({ itemId: item.id, quantity: 1, condition: 'sound', ownerId: null, ...more }, holderId),
    ]);
  const enlist = (facts) => insertCharacter(db, characterFacts({ role: 'grog', strength: 0, ...facts })).id;
  fill({ db, catalogue, put, enlist, called: (name) => catalogue.find((one) => one.name === name) });
  return covenant;
}

async function randomCovenant(seed) {
  const { upTo, pick, some, chance } = seeded(seed);
  const orNull = (value) => (chance(0.2) ? null : value);
  const score = () => upTo(8) - 4;
  const spell = () => ({ technique: orNull(pick(TECHNIQUES)), form: pick(FORMS), level: orNull(upTo(50)) });
  const skills = ['Brawl', 'Bows', 'Crossbows', 'Great Weapons', 'Craft: Bell-founder', 'Latin', 'Ελληνικά'];
  const text = (index) =>
    chance(0.5)
      ? bookText({ type: pick(['lab text', 'casting tablet']), subject: `Spell ${index}`, ...spell() })
      : bookText({
          ...(chance(0.5) ? { type: 'summa', level: orNull(upTo(20)) } : { type: 'tractatus' }),
          subject: pick([...ARTS, ...skills, 'Pilum of Fire (mastery)']),
          title: pick(['', 'De natura']),
          quality: orNull(upTo(20)),
          author: pick(['', 'Unknown', 'Ælfric']),
        });
  const effect = (index) =>
    deviceEffect({
      name: `Effect ${index}`,
      ...spell(),
      requisites: some(ARTS, 0.1),
      penetration: upTo(30),
      trigger: pick(['', 'a wave']),
      usesPerDay: pick([null, 1, 5, 24, 'unlimited']),
    });
  const upToThree = (make) => Array.from({ length: upTo(3) }, (_, index) => make(index));

  const covenant = covenantWith(({ db, catalogue, put, enlist }) => {
    const people = ['Wat', 'Ælfgifu', '../Odo', 'Ysolde', 'Bayard', 'Hob'].map((name, index) => {
      const id = enlist({
        name,
        role: ['grog', 'magus', 'companion', 'magus', 'beast', 'grog'][index],
        title: pick(['', 'Blacksmith', 'Servant']),
        ...Object.fromEntries(['strength', 'size'].map((fact) => [fact, score()])),
        ...Object.fromEntries(
          ['intelligence', 'stamina', 'dexterity', 'quickness'].map((fact) => [fact, orNull(score())]),
        ),
        tough: chance(0.5),
        greatBearer: chance(0.3),
        birthYear: orNull(1150 + upTo(60)),
        abilities: some(skills, 0.6).map((name) => ({
          name,
          score: upTo(9),
          specialty: pick(['', 'axe']),
          puissant: chance(0.3),
        })),
        arts: Object.fromEntries(some(ARTS, 0.3).map((art) => [art, upTo(20)])),
        personality: some(['Brave', 'Loyal'], 0.7).map((name) => ({ name, score: score() })),
        virtues: some(['Obese', 'Enduring Constitution', 'Warrior'], 0.5),
        notes: pick(['', 'A <b>spy</b>.\nTell nobody.']),
      });
      const wounds = upToThree(() => ({ level: pick(['light', 'heavy', 'incapacitating']), days: upTo(5) }));
      setHealth(db, [id], { wounds, fatigue: { short: upTo(2), long: upTo(2) } });
      return id;
    });
    const vehicleFigures = orNull({ capacity: 12_000 * (1 + upTo(9000)), crew: 2, milesPerDay: 11 });
    const outsider = outsiderCalled(db, 'Fengheld').id;
    const holders = [
      mainStore(db).id,
      addStore(db, 'cache', 'Hollow oak'),
      reserveStore(db).id,
      placeOf(db, outsider, 'outsider'),
      placeOf(db, enlist({ name: 'The wain', role: 'cart' }), 'worn'),
      placeOf(db, enlist({ name: 'The Swan', role: 'cart', vehicle: 'barge', vehicleFigures }), 'worn'),
      ...people.flatMap((id) =>
        ['worn', 'worn', 'tools', 'pouch', 'quarters'].map((place) => placeOf(db, id, place)),
      ),
    ];
    const bow = catalogue.find(({ weapon }) => weapon?.ability === 'Bows');
    const sword = catalogue.find(({ weapon }) => weapon?.ability === 'Single Weapon');
    const wand = [effect(0)];
    const things = [
      ...some(catalogue, 0.25),
      catalogue.find(({ key }) => key === 'penny'),
      updateItem(db, sword, { load: 3 * 84_000, weapon: { ...sword.weapon, damage: 11 } }),
      ...[
        { ...bow, name: 'Strong bow', rating: 4 },
        { ...sword, name: 'Fine blade', quality: 'superior', effects: [effect(0)] },
        itemFacts({ name: 'Longsword', weight: 1234 }),
        itemFacts({ name: 'Fist', notes: 'Of marble.' }),
        ...[3, 5].map((charges) => deviceItem('Wand', wand, { charges })),
        ...[1, 2, 3, 4, 5].map((number) => bookItem(upToThree(text), { name: `Volume ${number}` })),
        ...[1, 2, 3].map((number) =>
          deviceItem(`Device ${number}`, upToThree(effect), { charges: chance(0.3) ? upTo(9) : null }),
        ),
      ].map((facts) => addItem(db, facts)),
      ...[null, ...some(ARTS, 0.3)].map((art) => visItemFor(db, { art, form: pick(['', 'acorns']) })),
    ];
    for (const item of [...things, ...some(things, 0.7)])
      put(item, pick(chance(0.3) ? holders.slice(0, 5) : holders), {
        quantity: 1 + upTo(3),
        condition: chance(0.15) ? 'damaged' : 'sound',
        ownerId: chance(0.7) ? null : pick([outsider, ...people]),
      });
    put(
      things.find(({ key }) => key === 'penny'),
      holders[0],
      { quantity: 1 + upTo(50_000) },
    );
    for (const name of ['The well', 'The barrow'])
      addVisSource(
        db,
        visSourceFacts({ name, art: orNull(pick(ARTS)), pawns: upTo(9), seasons: some([0, 1, 2, 3], 0.4) }),
      );
  });
  const { treasury } = covenant.api;
  await treasury.changeTerms({
    age: upTo(3),
    minorBoons: upTo(2),
    dailyPay: upTo(9),
    tithes: upTo(999),
    inflation: upTo(999),
  });
  await treasury.saveIncome({ name: 'Wool', pence: upTo(30_000) });
  await treasury.saveLab({
    name: 'The tower',
    upkeep: score(),
    use: pick(['none', 'typical', 'heavy']),
    spare: chance(0.5),
  });
  await treasury.saveMagic({ name: 'A loom', kind: 'device', amount: 3, craft: 'weaver', savesOn: null });
  await treasury.borrow({ pence: 1 + upTo(999), from: 'the abbot' });
  for (const kind of [...COVENFOLK_KINDS, 'craftsman', 'grog']) {
    const craft =
      kind === 'craftsman'
        ? { craft: pick(['brewer', 'goldsmith']), score: orNull(upTo(8)), savesOn: pick([null, 'Buildings']) }
        : {};
    await treasury.saveFolk({
      ...folk({ kind, count: 1 + upTo(3), points: chance(0.2) ? 0 : null, ...craft }),
      characterId: null,
    });
  }
  await treasury.saveFolk({ ...folk({ kind: 'noble' }), characterId: await covenant.idOf('../Odo') });
  return covenant;
}

test.each([
  ['the sample', () => importer({ sample: true })],
  ...[1, 2, 3, 4, 5, 6].map((seed) => [`random covenant ${seed}`, () => randomCovenant(seed)]),
])('%s comes back with the same figures, and changes nothing where it came from', async (_, make) => {
  const [source, copy] = [await make(), importer()];
  const [files, before] = [asFiles(actorsOf(source)), await shown(source)];
  await copy.bringIn(files);
  expect(await shown(copy)).toEqual(before);
  for (const covenant of [source, copy]) {
    const { results } = await covenant.bringIn(files);
    expect(results.filter(({ action }) => action !== 'unchanged')).toEqual([]);
    expect(await shown(covenant)).toEqual(before);
  }
});

const small = () =>
  covenantWith(({ db, put, enlist, called }) => {
    const wat = enlist({
      name: 'Wat',
      strength: 2,
      size: 1,
      tough: true,
      birthYear: 1190,
      abilities: [
        { name: 'Single Weapon', score: 5, specialty: 'mace', puissant: true },
        { name: 'Thrown Weapon', score: 1, specialty: '', puissant: false },
        { name: 'Craft: Bell-founder', score: 2, specialty: '', puissant: false },
      ],
      personality: [{ name: 'Brave', score: -2 }],
      virtues: ['Warrior', 'Missing Eye'],
      notes: '<img src=x> & [[1d10]]',
    });
    setHealth(db, [wat], { wounds: [{ level: 'incapacitating' }], fatigue: { short: 1, long: 2 } });
    for (const name of ['Dagger', 'Mace', 'Buckler', 'Partial chain mail'])
      put(called(name), placeOf(db, wat, 'worn'));
    const maga = enlist({ name: 'Ysolde', role: 'magus', arts: { Creo: 10 } });
    put(visItemFor(db, { art: 'Ignem', form: '' }), placeOf(db, maga, 'quarters'), {
      quantity: 4,
      ownerId: maga,
    });
    const store = mainStore(db).id;
    put(called('Mace'), store, { quantity: 3 });
    put(called('Silver penny'), store, { quantity: 2405 });
    const tablet = bookText({
      type: 'casting tablet',
      subject: 'Aegis',
      technique: 'Rego',
      form: 'Vim',
      level: 20,
    });
    const summa = bookText({ type: 'summa', subject: 'Parma Magica', level: 4, quality: 9 });
    put(addItem(db, bookItem([tablet, summa], { name: 'The red book' })), store);
    const effect = deviceEffect({
      name: 'Flame',
      level: 25,
      penetration: 5,
      usesPerDay: 6,
      trigger: 'a wave',
    });
    put(addItem(db, { ...deviceItem('Wand', [effect]), secret: true, unidentifiedAs: 'A stick' }), store);
  });

test('the figures are in the fields where Foundry looks for them', () => {
  const { 'Wat.json': wat, 'Ysolde.json': maga, 'Test.json': covenant } = actorsOf(small());
  expect(wat).toMatchObject({
    type: 'player',
    system: {
      charType: { value: 'grog' },
      characteristics: { str: { value: 2 } },
      vitals: { siz: { value: 1 } },
      age: { value: 30 },
      fatigueCurrent: 3,
      fatigueLongTerm: 2,
      secrets: '<p>&lt;img src=x&gt; &amp; [\u2060[1d10]]</p>',
    },
  });
  expect(wat.items.map(({ type, system }) => ({ ...system, type }))).toEqual(
    [
      { key: 'singleWeapon', xp: 75, speciality: 'mace' },
      { key: 'trownWeapon', xp: 5 },
      { key: 'craft', option: 'craft-bell-founder', xp: 15 },
      { type: 'personalityTrait', xp: -15 },
      ...['virtue', 'virtue', 'flaw'].map((type) => ({ type })),
      { type: 'wound', gravity: 'incap' },
      ...Array(4).fill({ quantity: 1 }),
    ].map((row) => expect.objectContaining(row)),
  );
  expect(rowOf(wat, 'Mace').system).toMatchObject({
    init: 1,
    atk: 3,
    dfn: 0,
    dam: 8,
    load: 2,
    cost: { value: 'std' },
  });
  expect(wat.system.combatPreps.list.custom.ids).toEqual(
    ['Mace', 'Buckler', 'Partial chain mail'].map((name) => rowOf(wat, name)._id),
  );
  expect(wat.effects.flatMap(({ changes }) => changes)).toEqual([
    { key: 'system.bonuses.skills.singleWeapon.bonus', mode: 2, value: '2' },
    { key: 'system.bonuses.traits.soak', mode: 2, value: '3' },
  ]);
  expect(maga.system.arts.techniques.cr.xp).toBe(55);
  expect(maga.items).toMatchObject([{ type: 'vis', system: { art: 'ig', quantity: 4 } }]);
  expect(covenant.system.finances.wealth).toBe(10);
  expect(rowOf(covenant, 'The red book').system.topics).toMatchObject([
    { key: 'parma', type: 'Summa', level: 4 },
  ]);
  expect(rowOf(covenant, 'Aegis')).toMatchObject({ type: 'laboratoryText', system: { baseLevel: 20 } });
  // Six uses a day add 3 levels, and so does a Penetration of 5.
  expect(rowOf(covenant, 'Wand').system.enchantments.effects[0].system).toMatchObject({
    baseLevel: 19,
    effectfrequency: '3',
  });
});

test('the ids of a file’s items are of Foundry’s kind, and distinct', () => {
  for (const { items } of Object.values(actorsOf(importer({ sample: true }))))
    expect(new Set(items.map(({ _id }) => /^[a-z0-9]{16}$/.exec(_id)[0])).size).toBe(items.length);
});

test.each(['the same', 'a new'])(
  'what is edited in Foundry wins in %s covenant, and the rest is exact',
  async (which) => {
    const source = small();
    const actors = actorsOf(source);
    const { 'Wat.json': wat, 'Ysolde.json': maga, 'Test.json': covenant } = actors;
    wat.system.characteristics.str.value = 3;
    wat.system.age.value = 35;
    wat.system.fatigueCurrent = 0;
    rowOf(wat, 'Single Weapon').system.xp = 105;
    rowOf(wat, 'Incapacitating wound').system.gravity = 'healthy';
    rowOf(wat, 'Mace').system.dam = 9;
    wat.items = wat.items.filter(({ name }) => name !== 'Buckler').reverse();
    wat.items.push({ name: 'Spear', type: 'weapon', system: { load: 1 } });
    Object.assign(maga.items[0].system, { art: 'vi', quantity: 2 });
    covenant.system.finances.wealth = 12;
    rowOf(covenant, 'Aegis').system.baseLevel = 30;
    rowOf(covenant, 'Wand').system.enchantments.effects[0].system.baseLevel = 24;

    const target = which === 'a new' ? importer() : source;
    for (const _time of [1, 2]) {
      await target.bringIn(asFiles(actors));
      const [character] = await target.roster();
      expect(character).toMatchObject({
        strength: 3,
        stamina: null,
        birthYear: 1185,
        wounds: [],
        fatigue: { short: 0, long: 0 },
      });
      expect(character.abilities).toContainEqual({
        name: 'Single Weapon',
        score: 6,
        specialty: 'mace',
        puissant: true,
      });
      expect(character.gear).toEqual([
        'Dagger',
        'Mace (Wat)',
        'Partial chain mail',
        expect.stringMatching(/spear/i),
      ]);
      expect((await target.api.armory.named({ name: 'Mace (Wat)' })).weapon.damage).toBe(9);
      expect(await target.placesOf('Mace')).toEqual({ Armory: 3 });
      const lists = await shown(target);
      expect(lists.showVis.stocks).toMatchObject([{ art: 'Vim', pawns: 2, owner: 'Ysolde' }]);
      expect(await target.placesOf('Silver penny')).toEqual({ Armory: 2885 });
      expect(lists.showLibrary).toMatchObject([
        { type: 'casting tablet', level: 30 },
        { type: 'summa', level: 4 },
      ]);
      expect(lists.showDevices).toMatchObject([{ effects: [{ level: 30, trigger: 'a wave', arts: null }] }]);
      expect(target.tables().items.rows.flat()).toContain('A stick');
      expect(await target.api.armory.named({ name: 'Wand' })).toMatchObject({ secret: true });
    }
  },
);

test('a thing dragged to another actor is theirs', async () => {
  const { 'Ysolde.json': maga, 'Test.json': covenant } = actorsOf(small());
  maga.items.push(rowOf(covenant, 'Wand'));
  const copy = importer();
  await copy.bringIn(asFiles({ 'Ysolde.json': maga }));
  expect(await copy.placesOf('Wand')).toEqual({ 'Ysolde (worn)': 1 });
});

test('the covenant first and its people later counts nobody twice', async () => {
  const [source, copy] = [small(), importer()];
  const { 'Test.json': covenant, ...people } = actorsOf(source);
  const report = await copy.bringIn(asFiles({ 'Test.json': covenant }));
  expect(allDoubts(report)).toContain('Wat is counted once their own file is imported.');
  await copy.bringIn(asFiles(people));
  // A grog is 1 point and a maga 5.
  expect((await shown(copy)).showAccounts.points).toBe(6);
});

test('namesakes and paths have safe names of their own, and each finds the way home', async () => {
  const source = covenantWith(({ db, enlist, put, called }) => {
    for (const name of ['test', '../../etc/passwd', 'CON']) enlist({ name });
    for (const arm of ['Mace', 'Dagger']) put(called(arm), placeOf(db, enlist({ name: 'Wat' }), 'worn'));
    enlist({ name: 'The wain', role: 'cart' });
  });
  const names = Object.keys(unzipSync(foundryDownload(source.session.file.db).bytes));
  expect(names).toEqual([
    'Test.json',
    'test 2.json',
    'etc passwd.json',
    'Untitled.json',
    'Wat.json',
    'Wat 2.json',
  ]);
  const [files, before] = [
    Object.fromEntries(Object.entries(asFiles(actorsOf(source))).reverse()),
    await shown(source),
  ];
  const copy = importer();
  for (const covenant of [source, copy]) await covenant.bringIn(files);
  expect(await shown(source)).toEqual(before);
  expect((await shown(copy)).showAccounts.points).toBe(5);
  const cartId = await source.idOf('The wain');
  expect(() => foundryDownload(source.session.file.db, cartId)).toThrow('is a cart');
});

test('an entry with damaged flags is named and left out, so that no secret comes back as none', async () => {
  const { 'Test.json': covenant } = actorsOf(small());
  delete rowOf(covenant, 'Wand').flags['liber-gregis'].item.secret;
  const copy = importer();
  const report = await copy.bringIn(asFiles({ 'Test.json': covenant }));
  expect(allDoubts(report)).toMatch(/“Wand”.*“item.secret” is missing or damaged/);
  expect(await copy.placesOf('Wand')).toEqual({});
});

test('any covenant’s wealth is read as silver, once', async () => {
  const { bringIn, api } = importer();
  const file = (wealth) =>
    asFiles({ 'c.json': { name: 'C', type: 'covenant', items: [], system: { finances: { wealth } } } });
  for (const wealth of [5000, 5000, 7]) {
    await bringIn(file(wealth));
    expect((await api.treasury.purse()).treasury).toBe(wealth * 240);
  }
  await expect(bringIn(file('much'))).rejects.toThrow(/its wealth.*must be a number of pounds/);
});

test('a formula on an Art or an Ability is reported', async () => {
  const { 'Ysolde.json': maga } = actorsOf(small());
  maga.items.push({ name: 'Magie', type: 'ability', system: { key: 'magicTheory', xp: 5 } });
  const changes = ['arts.techniques.cr.xpCoeff', 'bonuses.skills.magicTheory.bonus'];
  maga.effects.push({ changes: changes.map((path) => ({ key: `system.${path}`, mode: 2, value: '@size' })) });
  const doubts = allDoubts(await importer().bringIn(asFiles({ 'm.json': maga })));
  for (const what of ['Creo', 'Magic Theory'])
    expect(doubts).toContain(`An effect on ${what} is not a plain number`);
});
