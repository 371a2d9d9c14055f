import { type ReactNode, useId, useState } from 'react';
import { ABILITY_NAMES } from '#shared/characters/ability-names.ts';
import type { Ability } from '#shared/characters/character.ts';
import { parseWhole } from '#shared/typed/figures.ts';
import { Button } from '../components/Button.tsx';
import type { FormValues } from '../components/Form.tsx';

/** A row whose name is emptied is dropped. */
export const typedAbilities = (typed: FormValues): Ability[] =>
  typed.texts('ability').flatMap((name, row) =>
    name.trim() === ''
      ? []
      : [
          {
            name,
            score: parseWhole(name, typed.text(`score ${row}`)),
            specialty: typed.text(`specialty ${row}`),
            puissant: typed.ticked(`puissant ${row}`),
          },
        ],
  );

export function AbilityRows({ start }: { start: Ability[] }): ReactNode {
  const atFirst = Math.max(1, start.length);
  const [count, setCount] = useState(atFirst);
  const list = useId();
  return (
    <details>
      <summary>Abilities{start.length > 0 && ` (${start.length})`}</summary>
      <div className="ability-rows">
        <small>Ability</small>
        <small>Score</small>
        <small>Specialty</small>
        <small>Puissant</small>
        {[...Array(count).keys()].map((row) => (
          <div key={row}>
            <input
              aria-label={`Ability ${row + 1}`}
              name="ability"
              list={list}
              // biome-ignore lint/a11y/noAutofocus: only a row that was just asked for
              autoFocus={row >= atFirst}
              defaultValue={start[row]?.name}
            />
            <input aria-label={`Score ${row + 1}`} name={`score ${row}`} defaultValue={start[row]?.score} />
            <input
              aria-label={`Specialty ${row + 1}`}
              name={`specialty ${row}`}
              defaultValue={start[row]?.specialty}
            />
            <input
              aria-label={`Puissant ${row + 1}`}
              name={`puissant ${row}`}
              type="checkbox"
              defaultChecked={start[row]?.puissant}
            />
          </div>
        ))}
      </div>
      <datalist id={list}>
        {ABILITY_NAMES.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <Button look="button small" onClick={() => setCount(count + 1)}>
        Another Ability
      </Button>
    </details>
  );
}
