import { Ellipsis } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDate, type GameDate } from '#shared/covenant/calendar.ts';
import { stackName } from '#shared/words.ts';
import { send } from '../api/client.ts';
import { useCovenant } from '../api/covenant.ts';
import type { Outputs } from '../api/types.ts';
import { Button, MenuButton } from '../components/Button.tsx';
import { attempt } from '../components/Notices.tsx';
import { openDialog } from '../components/overlays.tsx';
import { ExtendDialog } from './loan-dialogs.tsx';

export function Due({ due }: { due: GameDate }): ReactNode {
  const { date } = useCovenant().settings;
  if (due < date) return <span className="tag urgent">overdue since {formatDate(due)}</span>;
  return <span className="tag">due {due === date ? 'this season' : formatDate(due)}</span>;
}

/** Under a thing's own heading, its name is not said again. */
export function LoanList({ loans, named }: { loans: Outputs['loans']['list']; named?: boolean }): ReactNode {
  return (
    <ul className="thing-list">
      {loans.map(({ id, item, quantity, borrowed, other, due }) => (
        <li key={id}>
          <span>
            {named && <span className="name">{stackName(item, quantity)} </span>}
            {named ? `· ${borrowed ? 'from' : 'with'}` : borrowed ? 'From' : 'With'} {other} <Due due={due} />
          </span>
          <Button
            look="button small"
            aria-label={`${borrowed ? 'Return' : 'Take back'} ${item}`}
            onClick={() => attempt(send.loans.return.mutate({ id }))}
          >
            {borrowed ? 'Return' : 'Take back'}
          </Button>
          <MenuButton
            label={`More for the loan of ${item}`}
            icon={<Ellipsis />}
            entries={[
              ['Give it longer…', () => openDialog(<ExtendDialog id={id} item={item} due={due} />)],
              [
                borrowed ? 'Keep it for good' : 'Write it off',
                () => attempt(send.loans.writeOff.mutate({ id })),
              ],
            ]}
          />
        </li>
      ))}
    </ul>
  );
}
