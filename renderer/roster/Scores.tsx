import type { ReactNode } from 'react';
import { type Character, isPerson } from '#shared/characters/character.ts';
import { CHARACTERISTIC_KEYS, CHARACTERISTICS } from '#shared/characters/characteristics.ts';
import { allVirtues, bestFirst, scoreText } from '#shared/characters/traits.ts';
import { ARTS, abbreviate } from '#shared/magic/arts.ts';
import { capitalized, signed } from '#shared/words.ts';
import { Section } from '../components/Screen.tsx';

function Strip({
  className = '',
  scores,
}: {
  className?: string;
  scores: [short: string, name: string, score: string][];
}): ReactNode {
  return (
    <dl className={`scores ${className}`}>
      {scores.map(([short, name, score]) => (
        <div key={name}>
          <dt>
            <abbr title={name}>{short}</abbr>
          </dt>
          <dd>{score}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A beast shows only those that were entered. */
export function Characteristics({ character }: { character: Character }): ReactNode {
  const shown = CHARACTERISTIC_KEYS.filter((key) => isPerson(character) || character[key] !== null);
  return (
    <Strip
      scores={shown.map((key) => [
        CHARACTERISTICS[key],
        capitalized(key),
        character[key] === null ? '–' : signed(character[key]),
      ])}
    />
  );
}

/** What a character knows and is, leaving out whatever they have none of. */
export function Scores({ character }: { character: Character }): ReactNode {
  const { arts, abilities, personality } = character;
  const virtues = allVirtues(character);
  return (
    <>
      {Object.keys(arts).length > 0 && (
        <Section title="Arts">
          <Strip
            className="arts"
            scores={ARTS.map((art) => [abbreviate(art), art, String(arts[art] ?? '–')])}
          />
        </Section>
      )}
      {abilities.length > 0 && (
        <Section title="Abilities">
          <ul className="abilities">
            {bestFirst(abilities).map((ability, place) => (
              <li key={String(place)}>
                <span>
                  {ability.name} {ability.specialty && <small>{ability.specialty}</small>}
                </span>
                <b>{scoreText(ability)}</b>
              </li>
            ))}
          </ul>
        </Section>
      )}
      {personality.length + virtues.length > 0 && (
        <div className="nature">
          {personality.length > 0 && (
            <p>
              <small>Personality</small>{' '}
              {personality.map(({ name, score }) => `${name}\u00a0${signed(score)}`).join(', ')}
            </p>
          )}
          {virtues.length > 0 && (
            <p>
              <small>Virtues and Flaws</small> {virtues.join(', ')}
            </p>
          )}
        </div>
      )}
    </>
  );
}
