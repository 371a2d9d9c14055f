import { type ReactNode, useState } from 'react';
import { BOUNDS } from '#shared/bounds.ts';
import { ROLES, type Role } from '#shared/characters/character.ts';
import { parseWithin } from '#shared/typed/figures.ts';
import { capitalized, signed } from '#shared/words.ts';
import { Button } from '../components/Button.tsx';
import { Choice, wordOptions } from '../components/fields.tsx';
import { Problem } from '../components/Loaded.tsx';
import { CorrectionField } from './CorrectionField.tsx';
import type { Choices, Report, ReviewProps } from './review.ts';

type Person = Report['people'][number];
type Correction = NonNullable<Choices['corrections']>[string];

const FIGURES = ['strength', 'size', 'stamina', 'dexterity', 'quickness'] as const;

function CorrectionFields({
  person,
  correct,
}: {
  person: Person;
  correct(changes: Correction): void;
}): ReactNode {
  const [problem, setProblem] = useState<unknown>(null);

  const field = (
    label: string,
    value: string,
    read: (typed: string) => Correction,
    narrow = false,
  ): ReactNode => (
    <CorrectionField
      key={label}
      {...{ label, value, narrow, setProblem }}
      take={(typed) => correct(read(typed))}
    />
  );

  return (
    <fieldset className="correction" aria-label={`Corrections to ${person.key}`}>
      <div className="row">
        {field('Name', person.name, (name) => ({ name: name.slice(0, BOUNDS.nameLength) || undefined }))}
        <Choice
          label="Role"
          value={person.role ?? ''}
          options={[['', 'Not said'], ...wordOptions(ROLES)]}
          onChange={({ target }) => correct({ role: (target.value || undefined) as Role | undefined })}
        />
        {FIGURES.map((figure) => {
          const [label, score] = [capitalized(figure), person[figure]];
          const read = (typed: string): Correction => ({
            [figure]: typed === '' ? undefined : parseWithin(label, typed, -BOUNDS.score, BOUNDS.score),
          });
          return field(label, score === undefined ? '' : signed(score), read, true);
        })}
      </div>
      {field('Equipment', person.equipment, (equipment) => ({ equipment }))}
      {problem !== null && <Problem error={problem} />}
    </fieldset>
  );
}

/** The ways to put right someone who was read: correct them, or take only what they carry. */
export function Corrections({
  person,
  choices,
  choose,
}: Omit<ReviewProps, 'report'> & { person: Person }): ReactNode {
  const [open, setOpen] = useState(person.wanting !== undefined);
  const correct = (changes: Correction): void =>
    choose({
      corrections: {
        ...choices.corrections,
        [person.key]: { ...choices.corrections?.[person.key], ...changes },
      },
    });
  return (
    <>
      <div className="person-actions">
        <Button
          look="link"
          aria-expanded={open}
          aria-label={`Correct ${person.name}`}
          onClick={() => setOpen(!open)}
        >
          Correct
        </Button>
        {(person.loot || person.hasLoot) && (
          <Button look="link" onClick={() => correct({ loot: !person.loot })}>
            {person.loot ? 'Add to the roster instead' : 'Take as loot'}
          </Button>
        )}
      </div>
      {open && <CorrectionFields person={person} correct={correct} />}
    </>
  );
}
