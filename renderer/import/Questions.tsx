import { type ReactNode, useState } from 'react';
import { Button } from '../components/Button.tsx';
import { Choice, Tick } from '../components/fields.tsx';
import type { ReviewProps } from './review.ts';
import './questions.css';

const PAGE = 20;

function Paged({ label, rows }: { label: string; rows: ReactNode[] }): ReactNode {
  const [shown, setShown] = useState(PAGE);
  return (
    <section className="import-questions" aria-label={label}>
      <h3>{label}</h3>
      <ul>{rows.slice(0, shown)}</ul>
      {rows.length > shown && (
        <Button onClick={() => setShown(shown + PAGE * 10)}>Show more of the {rows.length}</Button>
      )}
    </section>
  );
}

/** What the import cannot tell, each with the answer that doubles nothing, and what has gone from the file, unticked. */
export function Questions({ report: { questions, absent }, choices, choose }: ReviewProps): ReactNode {
  const { answers = {}, remove = [] } = choices;
  const asked = questions.map(({ key, text, options, chosen }) => (
    <li key={key}>
      <Choice
        label={text}
        value={options.some(([value]) => value === answers[key]) ? answers[key] : chosen}
        options={options}
        onChange={({ target }) => choose({ answers: { ...answers, [key]: target.value } })}
      />
    </li>
  ));
  const offered = absent.map(({ key, name, removal }) => (
    <li key={key} className="absent">
      <Tick
        checked={remove.includes(key)}
        onChange={({ target }) =>
          choose({ remove: target.checked ? [...remove, key] : remove.filter((one) => one !== key) })
        }
      >
        Remove {name}
      </Tick>
      <small>{removal}</small>
    </li>
  ));
  return (
    <>
      {asked.length > 0 && <Paged label="Questions" rows={asked} />}
      {offered.length > 0 && <Paged label="No longer in the file" rows={offered} />}
    </>
  );
}
