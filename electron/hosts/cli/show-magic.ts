import { mergeQuantities } from '#shared/collections.ts';
import { describeUses, effectFigures } from '#shared/devices/effects.ts';
import { spellArtsText } from '#shared/library/text-words.ts';
import { UNKNOWN_ART } from '#shared/vis/pawns.ts';
import type { Caller } from '../../app/router.ts';
import { asJson, textTable } from './text-table.ts';

export async function showVis(api: Caller, json: boolean): Promise<string> {
  const [lots, sources] = await Promise.all([api.vis.lots({}), api.vis.sources()]);
  if (json)
    return asJson({
      stocks: mergeQuantities(lots, (lot) => `${lot.art} ${lot.ownerId} ${lot.holderId}`).map(
        ({ art, quantity, owner, holder, purse }) => ({
          art,
          pawns: quantity,
          owner,
          holder,
          reserve: purse === 'reserve',
        }),
      ),
      sources: sources.map(({ name, art, pawns }) => ({ name, art, pawns })),
    });
  const { purses, rows } = await api.vis.grid();
  const grid = textTable(
    ['Art', ...purses.map(({ name }) => name)],
    rows.map(({ art, cells }) => [art ?? UNKNOWN_ART, ...cells.map(({ pawns }) => pawns)]),
  );
  const yields = sources.map(({ name, art, pawns }) => [name, art ?? UNKNOWN_ART, pawns]);
  return yields.length > 0 ? `${grid}\n\n${textTable(['Source', 'Art', 'Pawns a year'], yields)}` : grid;
}

export async function showDevices(api: Caller, json: boolean): Promise<string> {
  const rows = (await api.devices.list({})).flatMap(({ item: { name, charges, effects }, stacks }) =>
    stacks.map(({ quantity, holder, owner }) => ({
      name,
      quantity,
      charges,
      holder,
      owner,
      effects: effects ?? [],
    })),
  );
  if (json)
    return asJson(
      rows.map((row) => ({
        ...row,
        effects: row.effects.map((effect) => {
          const { technique: _technique, form: _form, name, ...figures } = effect;
          return { name, arts: spellArtsText(effect) || null, ...figures };
        }),
      })),
    );
  return textTable(
    ['Device', 'Quantity', 'Charges', 'Holder', 'Effects'],
    rows.map(({ name, quantity, charges, holder, effects }) => [
      name,
      quantity,
      charges ?? '',
      holder,
      effects
        .map((one) => [one.name, effectFigures(one), describeUses(one)].filter(Boolean).join(', '))
        .join('; '),
    ]),
  );
}
