import type { ReactNode } from 'react';
import type { Roller } from '#shared/rolls/roll.ts';
import { formatTotal } from '#shared/total.ts';
import { signed } from '#shared/words.ts';
import { CopyTable } from '../components/CopyTable.tsx';
import { Figure } from '../components/Figure.tsx';
import './rolls.css';

const MOST_ROWS = 60;

function Row({ roller, against }: { roller: Roller; against: boolean }): ReactNode {
  const { name, unable, total, remarks, gear, easeFactor, needs } = roller;
  const counted = [...remarks.map((term) => `${term.name} ${signed(term.value ?? 0)}`), gear ?? []].flat();
  return (
    <tr>
      <th scope="row" className="name">
        {name}
      </th>
      <td className="muted">{unable ?? counted.join(' · ')}</td>
      <td className="number">
        {unable ? (
          '—'
        ) : (
          <Figure of={`${name}: Total`} working={total.working}>
            {formatTotal(total)}
          </Figure>
        )}
      </td>
      {against && (
        <>
          <td className="number">
            {easeFactor && !unable && (
              <Figure of={`${name}: Ease Factor`} working={easeFactor.working}>
                {easeFactor.value}
              </Figure>
            )}
          </td>
          <td className="number needs">
            {needs && easeFactor && (
              <Figure of={`${name}: Needs`} working={[total.working, easeFactor.working, needs.working]}>
                {needs.value === 0 ? 'any' : `${needs.value}+`}
              </Figure>
            )}
          </td>
        </>
      )}
    </tr>
  );
}

/** Everyone's total and the die that each needs, best first. */
export function RollTable({ name, rollers }: { name: string; rollers: Roller[] }): ReactNode {
  if (rollers.length === 0) return <p className="muted">There is nobody to roll.</p>;
  const against = rollers.some(({ easeFactor }) => easeFactor);
  return (
    <table className="plain party-roll" aria-label={`Roll: ${name}`}>
      <thead>
        <tr>
          <th>
            {name}
            <CopyTable />
          </th>
          <th>Counting</th>
          <th className="number">Total</th>
          {against && <th className="number">Against</th>}
          {against && <th className="number">Needs</th>}
        </tr>
      </thead>
      <tbody>
        {rollers.slice(0, MOST_ROWS).map((roller) => (
          <Row key={roller.id} roller={roller} against={against} />
        ))}
        {rollers.length > MOST_ROWS && (
          <tr>
            <td colSpan={against ? 5 : 3} className="muted">
              And {rollers.length - MOST_ROWS} more, who do no better.
            </td>
          </tr>
        )}
      </tbody>
    </table>
  );
}
