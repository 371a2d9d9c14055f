import { characterFacts } from '#shared/characters/character.ts';
import { deviceEffect } from '#shared/items/magic.ts';
import { newCovenant } from './covenant.ts';
import { deviceFacts } from './devices.ts';

export const wand = (more = {}) =>
  deviceFacts(
    'Wand',
    [deviceEffect({ name: 'Dart', technique: 'Creo', form: 'Ignem', level: 20, usesPerDay: 2 })],
    more,
  );

/** A covenant of two magi and a grog, with nothing else. */
export async function twoMagi() {
  const covenant = newCovenant();
  const { api, idOf } = covenant;
  for (const [name, role] of [
    ['Darius of Flambeau', 'magus'],
    ['Mari', 'magus'],
    ['Wat', 'grog'],
  ])
    await api.roster.add({
      character: characterFacts({ name, role, strength: 2, arts: { Perdo: 11 } }),
      gear: [],
    });
  /** The grid without its empty cells. */
  async function grid() {
    const { purses, rows } = await api.vis.grid();
    const cells = rows.flatMap(({ art, cells }) =>
      cells.map(({ pawns }, at) => [`${purses[at].name.split(' ')[0]} ${art}`, pawns]),
    );
    return Object.fromEntries(cells.filter(([, pawns]) => pawns > 0));
  }
  const [darius, mari, wat] = await Promise.all(['Darius of Flambeau', 'Mari', 'Wat'].map(idOf));
  return { ...covenant, grid, darius, mari, wat, type: (text) => api.search.run({ text }) };
}
