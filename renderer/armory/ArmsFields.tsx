import type { ReactNode } from 'react';
import {
  type Category,
  type ItemFacts,
  isArms,
  WEAPON_ABILITIES,
  type WeaponAbility,
} from '#shared/items/item.ts';
import { Refusal } from '#shared/refusal.ts';
import { parseScore, parseWhole, unlessEmpty } from '#shared/typed/figures.ts';
import type { FormValues } from '../components/Form.tsx';
import { Choice, Field, wordOptions } from '../components/fields.tsx';

const MODIFIERS = {
  init: 'Init',
  attack: 'Attack',
  defense: 'Defense',
  damage: 'Damage',
  minStrength: 'Min. Str',
} as const;

export function typedArms(
  typed: FormValues,
  start: ItemFacts,
): Pick<ItemFacts, 'weapon' | 'protection' | 'rating' | 'points'> {
  const optional = (what: string, name: string): number | null =>
    unlessEmpty(typed.text(name), (text) => parseWhole(what, text));
  const modifier = (key: keyof typeof MODIFIERS): number =>
    parseScore(MODIFIERS[key], typed.text(key).trim() || '0');
  const ability = typed.text('ability') as WeaponAbility | '';
  if (ability === '' && !start.weapon && Object.keys(MODIFIERS).some((key) => typed.text(key).trim() !== ''))
    throw new Refusal('A weapon needs a Weapon Ability. Choose one, or empty its figures.');
  return {
    points: optional('Arms points', 'points') ?? 0,
    protection: optional('Protection', 'protection'),
    rating: optional('The rated Strength', 'rating'),
    weapon:
      ability === ''
        ? null
        : {
            ability,
            init: modifier('init'),
            attack: modifier('attack'),
            defense: modifier('defense'),
            damage: modifier('damage'),
            range: optional('Range', 'range'),
            minStrength: modifier('minStrength'),
            hands: typed.text('hands') === '2' ? 2 : 1,
          },
  };
}

/** Any item may have these, as an enchanted staff does, so they are only folded away. */
export function ArmsFields({ start, category }: { start: ItemFacts; category: Category }): ReactNode {
  const { weapon } = start;
  return (
    <details open={isArms({ category }) || weapon !== null}>
      <summary>Weapon and armor figures</summary>
      <div className="stack">
        <div className="row">
          <Choice
            label="Weapon Ability"
            name="ability"
            defaultValue={weapon?.ability}
            options={[['', 'Not a weapon'], ...wordOptions(WEAPON_ABILITIES)]}
          />
          <Choice
            label="Hands"
            name="hands"
            narrow
            defaultValue={weapon?.hands}
            options={wordOptions(['1', '2'])}
          />
          <Field label="Range" name="range" narrow defaultValue={weapon?.range ?? ''} />
          <Field label="Bow's rating" name="rating" narrow defaultValue={start.rating ?? ''} />
        </div>
        <div className="row">
          {(Object.keys(MODIFIERS) as (keyof typeof MODIFIERS)[]).map((key) => (
            <Field key={key} label={MODIFIERS[key]} name={key} narrow defaultValue={weapon?.[key]} />
          ))}
        </div>
        <div className="row">
          <Field label="Protection" name="protection" narrow defaultValue={start.protection ?? ''} />
          <Field label="Arms points" name="points" narrow defaultValue={start.points || ''} />
        </div>
      </div>
    </details>
  );
}
