import { nameThing } from '#shared/expedition/thing.ts';
import { woundPenalty } from '#shared/health/penalties.ts';
import { formatLoad, toLoad, toPounds } from '#shared/load/weight.ts';
import { signed } from '#shared/words.ts';
import type { Caller } from '../../app/router.ts';
import { asJson, textTable } from './text-table.ts';

export async function showRoster(api: Caller, json: boolean): Promise<string> {
  const sheets = await api.roster.sheets();
  if (!json) {
    return textTable(
      ['Name', 'Role', 'Str', 'Load', 'Burden', 'Enc.', 'Gear'],
      sheets.map(({ character: { name, role, strength }, standing, things }) => [
        name,
        role,
        signed(strength),
        formatLoad(standing.load),
        standing.burden,
        standing.encumbrance,
        things.map(nameThing).join(', '),
      ]),
    );
  }
  return asJson(
    sheets.map(({ character, standing: { load, burden, encumbrance }, limits, things, combatProfile }) => ({
      name: character.name,
      role: character.role,
      strength: character.strength,
      size: character.size,
      load: toLoad(load),
      burden,
      encumbrance,
      carryLb: toPounds(limits.carry),
      liftLb: toPounds(limits.lift),
      dragLb: toPounds(limits.drag),
      gear: things.map(({ name: item, quantity, place }) => ({ item, quantity, place })),
      woundPenalty: woundPenalty(character),
      soak: combatProfile?.soak.value ?? null,
      combat: (combatProfile?.marching ?? []).map((line) => ({
        name: line.name,
        init: line.init.value,
        attack: line.attack?.value ?? null,
        defense: line.defense.value,
        damage: line.damage?.value ?? null,
        range: line.range,
        rating: line.rating,
        warnings: line.warnings,
      })),
    })),
  );
}

export async function showStock(api: Caller, json: boolean): Promise<string> {
  const stock = (await api.armory.holdings({})).map(
    ({ item, quantity, weight, holder, condition, notes, owner }) => ({
      item,
      quantity,
      lb: weight === null ? null : toPounds(weight),
      holder,
      condition,
      notes,
      owner,
    }),
  );
  if (json) return asJson(stock);
  return textTable(
    ['Item', 'Quantity', 'lb each', 'Holder', 'Condition'],
    stock.map(({ item, quantity, lb, holder, condition }) => [
      item,
      quantity,
      lb === null ? '' : Number(lb.toFixed(3)),
      holder,
      condition,
    ]),
  );
}
