import { describe, expect, test } from 'vitest';
import { setHealth } from '#electron/store/characters.ts';
import { parseVirtues, withPuissance } from '#shared/characters/traits.ts';
import { newCovenant } from '../support/covenant.ts';

describe('party rolls', () => {
  async function sample() {
    const covenant = newCovenant({ sample: true });
    const typed = (text) => covenant.api.roster.typedRoll({ text });
    const rollerIn = async (text, who) =>
      (await typed(text)).parties[0].rollers.find(({ name }) => name === who);
    const depart = async () => {
      const [{ id }] = await covenant.api.expeditions.list();
      await covenant.api.expeditions.depart({ id, whenShort: 'acquire' });
      return id;
    };
    return { ...covenant, typed, rollerIn, depart };
  }

  test.each([
    ['dex athletics enc 12', 'Dexterity + Athletics − Encumbrance against 12'],
    ['Str + Athletics (climbing) vs 9', 'Strength + Athletics (climbing) − Burden against 9'],
    ['climb 9', 'Dexterity + Athletics (climbing) − Burden against 9'],
    ['sta swim 6', 'Stamina + Swim (swimming) − Burden against 6'],
    ['per aware', 'Perception + Awareness'],
    ['int scribe 9', 'Intelligence + Profession: Scribe against 9'],
    ['com folk ken 6', 'Communication + Folk Ken against 6'],
    ['sta enc 6', 'Stamina − Encumbrance against 6'],
  ])('“%s” is %s', async (text, title) => expect((await (await sample()).typed(text)).title).toBe(title));

  test('other text is no roll, a mistyped one says why, and none changes anything', async () => {
    const { typed, tables } = await sample();
    const before = tables();
    for (const text of ['dex', 'Piers 12', 'perdo vis', 'constructor 9', ''])
      expect(await typed(text)).toBeNull();
    expect(await typed('dex atletix 9')).toEqual({ refusal: 'Nobody has an Ability called “atletix”.' });
    await typed('climb 9');
    expect(tables()).toEqual(before);
  });

  test('Long-Winded and Obese count on a Fatigue roll, and on no other', async () => {
    const { api, idOf, rollerIn } = await sample();
    const id = await idOf('Aldith');
    const totals = async (virtues) => {
      await api.roster.edit({ id, changes: { stamina: 1, virtues } });
      return Promise.all(
        ['fatigue roll 6', 'sta enc 6'].map(async (text) => (await rollerIn(text, 'Aldith')).total.value),
      );
    };
    expect(await totals(['Long-Winded'])).toEqual([4, 1]);
    expect(await totals(['Obese (Minor)'])).toEqual([-2, 1]);
  });

  test('at home, the best come first and a taught Ability needs a score', async () => {
    const { typed } = await sample();
    const [{ name, rollers }] = (await typed('int chirurgy 9')).parties;
    expect(name).toBe('At home');
    expect(rollers.slice(0, 3).map((one) => [one.name, one.needs?.value ?? one.unable])).toEqual([
      ['Maud', 2],
      ['Old Hamo', 8],
      ['Ælfgar', 'has no Chirurgy'],
    ]);
  });

  test('away, it counts what is carried, wounds, fatigue, the specialty and the rope', async () => {
    const { api, session, idOf, typed, rollerIn, depart } = await sample();
    const id = await depart();
    expect((await typed('climb 9')).parties.map(({ rollers }) => rollers.length)).toEqual([8]);
    await api.road.setPacks({ id, down: true });
    const health = { wounds: [{ level: 'light' }], fatigue: { short: 2, long: 0 } };
    setHealth(session.file.db, [await idOf('Ysolde')], health);
    // A short bow and partial heavy leather are Load 5, Burden 2.
    expect(await rollerIn('climb 9', 'Ysolde')).toMatchObject({
      total: { working: 'Dexterity +2, Athletics +1, specialty +1, Burden −2, Wounds −1, Weary −1 = 0' },
      gear: 'Hawser (five paces), in the pack',
      easeFactor: { value: 6 },
      needs: { value: 6 },
    });
    expect(await rollerIn('dex athletics enc 12', 'Piers')).toMatchObject({
      gear: null,
      needs: { value: 10 },
    });
  });
});

describe('whole people', () => {
  test('Tough and Great Bearer are typed like any Virtue, and Puissant gives its +2', () => {
    expect(parseVirtues('tough; Fear (dogs, wolves)\nTough Hide, Great Bearer')).toEqual({
      tough: true,
      greatBearer: true,
      virtues: ['Fear (dogs, wolves)', 'Tough Hide'],
    });
    const swim = { name: 'Swim', score: 1, specialty: '', puissant: false };
    expect(withPuissance([swim], [], ['Puissant (Swim)'])[0].puissant).toBe(true);
  });

  test('two windows that edit one magus both keep their changes', async () => {
    const { api, idOf } = newCovenant({ sample: true });
    const id = await idOf('Aldith');
    const { character: opened } = await api.roster.sheet({ id });
    const save = (art, virtue, trait) =>
      api.roster.edit({
        id,
        opened,
        changes: {
          arts: { ...opened.arts, ...art },
          virtues: [...opened.virtues, virtue],
          personality: [...opened.personality, { name: trait, score: 1 }],
        },
      });
    await save({ Creo: 9 }, 'Book Learner', 'Kind');
    await save({ Vim: 14 }, 'Lame', 'Brave');
    await api.roster.edit({ id, opened, changes: { player: 'Ann' } });
    const { character } = await api.roster.sheet({ id });
    expect(character.arts).toEqual({ ...opened.arts, Creo: 9, Vim: 14 });
    expect(character.virtues.toSorted()).toEqual(['Book Learner', 'Inventive Genius', 'Lame', 'The Gift']);
    expect(character.personality.map(({ name }) => name).sort()).toEqual([
      'Absent',
      'Brave',
      'Curious',
      'Kind',
    ]);
  });

  test.each([
    ['chirurgy', ['Maud: Chirurgy 5, at home', 'Old Hamo: Chirurgy 1, at home']],
    ['tough', ['Big Odo: Tough, at home']],
    ['gatekeeper', ['Godwin: Gatekeeper, at home']],
    ['ruth', ['Aldith: Played by Ruth, at home']],
    ['corpus summa', ['The Fabric of Man: Corpus summa, level 15, quality 13, by Berengar of Verdun']],
    ['of eels', ['A Bestiary of the Fens: Of Eels, Aquam tractatus, quality 8, by Corvus']],
  ])('a search for “%s”', async (text, found) => {
    const hits = await newCovenant({ sample: true }).api.search.find({ text });
    expect(hits.map(({ name, detail }) => `${name}: ${detail}`)).toEqual(found);
  });

  test('a device is found by its effect', async () => {
    const { api, session } = newCovenant({ sample: true });
    const row = session.file.db.$client.prepare('SELECT id, effects FROM items WHERE effects NOTNULL').get();
    const text = JSON.parse(row.effects)[0].name;
    expect(await api.search.find({ text })).toContainEqual(
      expect.objectContaining({ kind: 'device', id: row.id }),
    );
  });
});
