import { useQuery } from '@tanstack/react-query';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { parseWhole } from '#shared/typed/figures.ts';
import { capitalized, formatNumber, listed, stackName } from '#shared/words.ts';
import { api, send } from '../api/client.ts';
import type { Inputs, Outputs } from '../api/types.ts';
import { FormDialog } from '../components/Dialogs.tsx';
import { EntryFields, typedEntry } from '../components/entry-fields.tsx';
import type { FormValues } from '../components/Form.tsx';
import { Choice, type Option, TextArea } from '../components/fields.tsx';
import { Loaded } from '../components/Loaded.tsx';
import type { Terms } from './terms.ts';

type Homecoming = Outputs['expeditions']['homecoming'];
type Row = Homecoming['rows'][number];

const FATES = ['used', 'lost', 'damaged', 'kept'] as const;

/** Enter goes down a column, as in a spreadsheet, and does not bring the party home half marked. */
function stepDown(event: KeyboardEvent<HTMLInputElement>): void {
  if (event.key !== 'Enter') return;
  event.preventDefault();
  const cell = event.currentTarget.closest('td');
  cell?.parentElement?.nextElementSibling?.children[cell.cellIndex]?.querySelector('input')?.focus();
}

function ExceptionRow({ row, party }: { row: Row } & Pick<Homecoming, 'party'>): ReactNode {
  const [keeping, setKeeping] = useState(false);
  const what = row.holder ? `${row.holder}'s ${row.name}` : row.name;
  return (
    <tr>
      <th scope="row">
        {what} {row.condition === 'damaged' && <span className="tag">damaged</span>}
      </th>
      <td className="number">{formatNumber(row.quantity)}</td>
      {FATES.map((fate) => (
        <td key={fate} className="number">
          <input
            name={`${fate} ${row.key}`}
            aria-label={`${what}: ${fate}`}
            defaultValue={(fate === 'used' && row.likelyUsed) || ''}
            onKeyDown={stepDown}
            onChange={fate === 'kept' ? ({ target }) => setKeeping(target.value !== '') : undefined}
          />
        </td>
      ))}
      <td>
        {keeping && (
          <select name={`keeper ${row.key}`} aria-label={`${what}: kept by`}>
            <option value="">by whom?</option>
            {party
              .filter(({ person, dead }) => person && !dead)
              .map(({ id, name }) => (
                <option key={id} value={id}>
                  by {name}
                </option>
              ))}
          </select>
        )}
      </td>
    </tr>
  );
}

function Exceptions({
  label,
  rows,
  party,
}: { label: string } & Pick<Homecoming, 'rows' | 'party'>): ReactNode {
  return (
    <table className="plain exceptions" aria-label={label}>
      <thead>
        <tr>
          <th>{label}</th>
          {['out', ...FATES].map((fate) => (
            <th key={fate} className="number">
              {capitalized(fate)}
            </th>
          ))}
          <td className="keeper" />
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <ExceptionRow key={row.key} row={row} party={party} />
        ))}
      </tbody>
    </table>
  );
}

function typedReturn(
  typed: FormValues,
  { rows, party }: Homecoming,
): Omit<Inputs['expeditions']['comeHome'], 'id'> {
  const exceptions = rows.map(({ key, name }) => {
    const [used, lost, damaged, kept] = FATES.map((fate) =>
      parseWhole(`${name}, ${fate},`, typed.text(`${fate} ${key}`).trim() || '0'),
    );
    return { key, used, lost, damaged, kept, keeperId: typed.id(`keeper ${key}`) ?? undefined };
  });
  return {
    ...typedEntry(typed),
    exceptions: exceptions.filter((exception) => FATES.some((fate) => exception[fate] !== 0)),
    found: typed
      .text('found')
      .split('\n')
      .filter((line) => line.trim() !== '')
      .map((line) => ({ line })),
    dead: party.flatMap(({ id }) => {
      const gear = typed.text(`fate ${id}`);
      return gear === 'recovered' || gear === 'lost' ? [{ characterId: id, gear }] : [];
    }),
  };
}

const endsOf = (word: string): Option[] => [
  ['recovered', `${word}; gear recovered`],
  ['lost', `${word}; gear written off`],
];

function Questions({ rows, party, account }: Homecoming): ReactNode {
  const told = (['used', 'lost', 'found', 'cached'] as const).flatMap((fate) => {
    const things = account.filter((line) => line[fate] > 0).map((line) => stackName(line.name, line[fate]));
    return things.length > 0 ? [`${fate} ${listed(things)}`] : [];
  });
  const pooled = rows
    .filter(({ holder }) => holder === null)
    .sort((a, b) => Number(b.likelyUsed > 0) - Number(a.likelyUsed > 0));
  return (
    <>
      <p className="muted">
        Everything is taken to be back. Mark only the exceptions.
        {told.length > 0 && ` Already entered: ${told.join('; ')}.`}
      </p>
      <Exceptions label="Packs and shared gear" rows={pooled} party={party} />
      <details>
        <summary>Arms, armor and other standing gear</summary>
        <Exceptions label="Standing gear" rows={rows.filter(({ holder }) => holder !== null)} party={party} />
      </details>
      <details open={party.some(({ dead }) => dead)}>
        <summary>Who did not come back</summary>
        <div className="fates">
          {party.map(({ id, name, dead, person }) => (
            <Choice
              key={id}
              label={name}
              name={`fate ${id}`}
              options={[...(dead ? [] : [['', 'Came back'] as const]), ...endsOf(person ? 'Died' : 'Lost')]}
            />
          ))}
        </div>
      </details>
      <TextArea
        label="Found, one thing to a line"
        name="found"
        placeholder={'300 lb silver\n3 chests 40 lb each'}
      />
      <EntryFields />
    </>
  );
}

export function HomecomingDialog({ terms: { id, name } }: { terms: Terms }): ReactNode {
  return (
    <Loaded query={useQuery(api.expeditions.homecoming.queryOptions({ id }))}>
      {(homecoming) => (
        <FormDialog
          title={`${name} comes home`}
          submit="Come home"
          wide
          onSubmit={(typed) => send.expeditions.comeHome.mutate({ id, ...typedReturn(typed, homecoming) })}
        >
          <Questions {...homecoming} />
        </FormDialog>
      )}
    </Loaded>
  );
}
