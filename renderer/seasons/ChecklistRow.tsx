import type { ReactNode } from 'react';
import {
  type ChecklistLine,
  type LineChanges,
  type Field as LineField,
  TICKED,
} from '#shared/seasons/checklist.ts';
import { Choice, Field, Tick } from '../components/fields.tsx';
import { Sentences } from '../components/Screen.tsx';

interface FieldProps {
  field: LineField;
  typed: string | undefined;
  onType(typed: string): void;
}

function LineInput({ field, typed, onType }: FieldProps): ReactNode {
  const { label, proposed, problem } = field;
  const value = typed ?? proposed;
  if (field.kind === 'tick')
    return (
      <Tick
        checked={value === TICKED.yes}
        onChange={({ target }) => onType(target.checked ? TICKED.yes : TICKED.no)}
      >
        {label}
      </Tick>
    );
  if (field.kind === 'choice')
    return (
      <Choice
        label={label}
        value={value}
        options={field.options.map((option) => [option.value, option.label])}
        onChange={({ target }) => onType(target.value)}
      />
    );
  const isDie = field.kind === 'die';
  return (
    <Field
      label={label}
      narrow={field.kind === 'figure'}
      value={isDie ? (typed ?? '') : value}
      placeholder={isDie ? `Rolled ${proposed}` : proposed}
      aria-invalid={problem !== undefined}
      onFocus={({ target }) => target.select()}
      onChange={({ target }) => onType(target.value)}
    />
  );
}

interface Props {
  line: ChecklistLine;
  changes: LineChanges;
  onChange(changes: LineChanges): void;
}

/** Any line at all: it says for itself what can be changed and what will come of it. */
export function ChecklistRow({ line, changes, onChange }: Props): ReactNode {
  const { title, detail, fields, state, outcome, warnings } = line;
  const problems = fields.flatMap(({ problem }) => problem ?? []);
  return (
    <li>
      <fieldset aria-label={title} className={fields.length > 3 ? 'many-fields' : undefined}>
        <div>
          <Tick
            checked={!changes.skipped}
            onChange={({ target }) => onChange({ ...changes, skipped: !target.checked })}
          >
            <strong>{title}</strong> <span className="muted">{detail}</span>
          </Tick>
          <div className="outcome">
            {state === 'skipped' && <p className="muted">Skipped.</p>}
            {state === 'done' && problems.length === 0 && <Sentences lines={outcome} className="" />}
            <Sentences
              className="warnings"
              lines={
                problems.length > 0
                  ? problems
                  : [...(state === 'refused' ? [`Not done. ${outcome.join(' ')}`] : []), ...warnings]
              }
            />
          </div>
        </div>
        <div className="row">
          {fields.map((field) => (
            <LineInput
              key={field.name}
              field={field}
              typed={changes.typed?.[field.name]}
              onType={(text) => onChange({ ...changes, typed: { ...changes.typed, [field.name]: text } })}
            />
          ))}
        </div>
      </fieldset>
    </li>
  );
}
