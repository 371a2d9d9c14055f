import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useId, useState } from 'react';
import { describes } from '#shared/characters/abilities.ts';
import { CHARACTERISTIC_KEYS, type Characteristic } from '#shared/characters/characteristics.ts';
import { ACTIVITY_ROLLS, type ActivityRoll, activityCalled } from '#shared/rolls/activities.ts';
import { LOAD_PENALTIES, type Roll } from '#shared/rolls/roll.ts';
import { HIGHEST_EASE_FACTOR } from '#shared/rolls/typed.ts';
import { capitalized } from '#shared/words.ts';
import { api } from '../api/client.ts';
import { PlainDialog } from '../components/Dialogs.tsx';
import { Choice, Field, type Option, Tick, wordOptions } from '../components/fields.tsx';
import { Problem } from '../components/Loaded.tsx';
import { RollTable } from './RollTable.tsx';

const EASE_FACTORS = Array.from(
  { length: HIGHEST_EASE_FACTOR / 2 + 1 },
  (_, value): Option => [value, String(value)],
);
const NO_ACTIVITY: ActivityRoll = {
  characteristic: 'perception',
  ability: 'Awareness',
  task: '',
  less: null,
};

/** Any Characteristic and Ability against an Ease Factor. It changes nothing. */
export function PartyRoll({ who }: { who?: number | 'home' }): ReactNode {
  const [roll, setRoll] = useState<Roll>({ ...NO_ACTIVITY, ...ACTIVITY_ROLLS[0], easeFactor: 9 });
  const change = (changes: Partial<Roll>): void => setRoll({ ...roll, ...changes });
  const { data: choices } = useQuery(api.roster.rollChoices.queryOptions());
  const { data, error } = useQuery(api.roster.roll.queryOptions({ roll, who }));
  const tasks = useId();
  return (
    <div className="stack roll-form">
      <div className="row">
        <Choice
          label="Activity"
          value={activityCalled(roll.task)?.task ?? ''}
          onChange={({ target }) => change(activityCalled(target.value) ?? NO_ACTIVITY)}
          options={[
            ...ACTIVITY_ROLLS.map(({ task }): Option => [task, capitalized(task)]),
            ['', 'Something else'],
          ]}
        />
        <Choice
          label="Characteristic"
          value={roll.characteristic}
          onChange={({ target }) => change({ characteristic: target.value as Characteristic })}
          options={wordOptions(CHARACTERISTIC_KEYS)}
        />
        <Choice
          label="Ability"
          value={roll.ability}
          onChange={({ target }) => change({ ability: target.value })}
          options={[
            ['', 'None'],
            ...(choices?.abilities ?? [roll.ability]).map((name): Option => [name, name]),
          ]}
        />
        <Field
          label="Specialty or task"
          list={tasks}
          value={roll.task}
          onChange={({ target }) => change({ task: target.value })}
        />
        <Choice
          label="Less"
          value={roll.less ?? ''}
          onChange={({ target }) =>
            change({ less: LOAD_PENALTIES.find((one) => one === target.value) ?? null })
          }
          options={[['', 'Nothing'], ...wordOptions(LOAD_PENALTIES)]}
        />
        <Choice
          label="Ease Factor"
          narrow
          value={roll.easeFactor ?? 0}
          onChange={({ target }) => change({ easeFactor: Number(target.value) })}
          options={EASE_FACTORS}
        />
      </div>
      <datalist id={tasks}>
        {choices?.tasks
          .filter(({ ability }) => describes(ability, roll.ability))
          .map(({ task }) => (
            <option key={task} value={task} />
          ))}
      </datalist>
      {error && <Problem error={error} />}
      {data?.parties.map((party) => (
        <RollTable key={party.name} {...party} />
      ))}
      {data?.parties.some(({ rollers }) => rollers.some(({ gear }) => gear)) && (
        <div className="ticks">
          <Tick
            checked={roll.essential ?? false}
            onChange={({ target }) => change({ essential: target.checked })}
          >
            The tool is essential
          </Tick>
          <Tick
            checked={roll.hindrance === 'major'}
            onChange={({ target }) => change({ hindrance: target.checked ? 'major' : 'minor' })}
          >
            Poor gear hinders by 3
          </Tick>
        </div>
      )}
    </div>
  );
}

export const RollDialog = ({ who }: { who?: number | 'home' }): ReactNode => (
  <PlainDialog title="Party roll" wide>
    <PartyRoll who={who} />
  </PlainDialog>
);
