import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api, send } from '../api/client.ts';
import { Button } from '../components/Button.tsx';
import { FormDialog } from '../components/Dialogs.tsx';
import { TotalFigure } from './CombatTable.tsx';

export function MatchBowsDialog(): ReactNode {
  const { data: archers = [], isPending } = useQuery(api.roster.bowProposal.queryOptions());
  const changes = archers.some((archer) => archer.changes);
  return (
    <FormDialog
      title="Match bows to archers"
      wide
      submit={
        <Button type="submit" look="button primary" disabled={!changes}>
          Hand them out
        </Button>
      }
      onSubmit={() => send.roster.issueBows.mutate()}
    >
      <p className="muted">
        The covenant's bows and crossbows, among the archers at home, for the most Damage in all.
        {!isPending &&
          !changes &&
          (archers.length > 0
            ? ' They are in the best hands already.'
            : ' Nobody at home has a bow, or the Ability for one in the stores.')}
      </p>
      <table className="plain" aria-label="Archers">
        <thead>
          <tr>
            <th>Archer</th>
            <th>Has</th>
            <th>Takes</th>
            <th className="number">Damage</th>
          </tr>
        </thead>
        <tbody>
          {archers.map(({ id, name, has, takes, damage, changes: differs }) => (
            <tr key={id}>
              <th scope="row" className="name">
                {name}
              </th>
              <td>{has.join(', ') || '—'}</td>
              <td>
                {differs ? (
                  <strong>{takes ?? 'None'}</strong>
                ) : takes ? (
                  `Keeps ${has.length > 1 ? takes : 'it'}`
                ) : (
                  'None is left that suits'
                )}
              </td>
              <td className="number">
                <TotalFigure of={`${name}: Damage`} total={damage} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </FormDialog>
  );
}
