import { type ReactNode, useState } from 'react';
import type { CharacterFacts } from '#shared/characters/character.ts';
import { ARTS, FORMS, TECHNIQUES } from '#shared/magic/arts.ts';
import { parseScore, parseWhole } from '#shared/typed/figures.ts';
import { signed } from '#shared/words.ts';
import { Button } from '../components/Button.tsx';
import type { FormValues } from '../components/Form.tsx';
import { Field } from '../components/fields.tsx';

type Personality = CharacterFacts['personality'];

/** An Art left empty was never entered, which is not the same as 0. */
export const typedArts = (typed: FormValues): CharacterFacts['arts'] =>
  Object.fromEntries(
    ARTS.filter((art) => typed.text(art).trim() !== '').map((art) => [art, parseWhole(art, typed.text(art))]),
  );

export function ArtFields({ start }: { start: CharacterFacts['arts'] }): ReactNode {
  const count = Object.keys(start).length;
  return (
    <details>
      <summary>Arts{count > 0 && ` (${count})`}</summary>
      <div className="score-fields arts">
        {[...TECHNIQUES, ...FORMS].map((art) => (
          <Field key={art} label={art} name={art} defaultValue={start[art]} />
        ))}
      </div>
    </details>
  );
}

/** A row whose name is emptied is dropped. */
export const typedPersonality = (typed: FormValues): Personality =>
  typed
    .texts('trait')
    .flatMap((name, row) =>
      name.trim() === '' ? [] : { name, score: parseScore(name, typed.text(`trait ${row}`)) },
    );

export function PersonalityRows({ start }: { start: Personality }): ReactNode {
  const atFirst = Math.max(3, start.length);
  const [count, setCount] = useState(atFirst);
  return (
    <details>
      <summary>Personality Traits{start.length > 0 && ` (${start.length})`}</summary>
      <div className="trait-rows">
        {[...Array(count).keys()].map((row) => (
          <div key={row}>
            <input
              aria-label={`Trait ${row + 1}`}
              name="trait"
              placeholder={row === 0 ? 'Brave' : undefined}
              // biome-ignore lint/a11y/noAutofocus: only a row that was just asked for
              autoFocus={row >= atFirst}
              defaultValue={start[row]?.name}
            />
            <input
              aria-label={`Trait ${row + 1}: score`}
              name={`trait ${row}`}
              placeholder={row === 0 ? '+3' : undefined}
              defaultValue={start[row] && signed(start[row].score)}
            />
          </div>
        ))}
      </div>
      <Button look="button small" onClick={() => setCount(count + 1)}>
        Another Trait
      </Button>
    </details>
  );
}
