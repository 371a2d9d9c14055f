import type { ReactNode } from 'react';
import { formatMoney } from '#shared/money/money.ts';
import { accountsOf } from '#shared/treasury/accounts.ts';
import { FOLK, pointsEach } from '#shared/treasury/covenfolk.ts';
import { costOf, savedByCraftsmen } from '#shared/treasury/savings.ts';
import { parseWhole } from '#shared/typed/figures.ts';
import { capitalized, counted, formatNumber, listed } from '#shared/words.ts';
import { send } from '../api/client.ts';
import { Button } from '../components/Button.tsx';
import { type Column, DataTable } from '../components/DataTable.tsx';
import { Figure } from '../components/Figure.tsx';
import { LiveInput } from '../components/live-fields.tsx';
import { attempt } from '../components/Notices.tsx';
import { openDialog } from '../components/overlays.tsx';
import { FolkDialog } from './list-dialogs.tsx';
import type { Basis } from './types.ts';

type Row = { id: number; who: string; folk: Basis['folk'][number] };

const columnsFor = (age: number): Column<Row>[] => [
  {
    title: 'Who',
    sortBy: ({ who }) => who,
    cell: ({ who, folk }) => (
      <button type="button" className="name" onClick={() => openDialog(<FolkDialog row={folk} age={age} />)}>
        {who}
      </button>
    ),
  },
  { title: 'Counts as', width: 6, sortBy: ({ folk }) => folk.kind, cell: ({ folk }) => folk.kind },
  {
    title: 'Count',
    width: 4.5,
    numeric: true,
    sortBy: ({ folk }) => folk.count,
    cell: ({ who, folk }) =>
      folk.name === null && (
        <LiveInput
          aria-label={`Count of ${who}`}
          value={String(folk.count)}
          onCommit={(typed) =>
            send.treasury.saveFolk.mutate({
              ...folk,
              id: folk.id ?? undefined,
              count: parseWhole('A count', typed),
            })
          }
        />
      ),
  },
  {
    title: 'Points',
    width: 4,
    numeric: true,
    sortBy: ({ folk }) => folk.count * pointsEach(folk, age),
    cell: ({ folk }) => formatNumber(folk.count * pointsEach(folk, age)),
  },
  {
    title: 'Craft',
    width: 8.5,
    sortBy: ({ folk }) => folk.craft,
    cell: ({ folk }) => `${folk.craft} ${folk.score ?? ''}`,
  },
  {
    title: 'Saves, up to',
    width: 12,
    sortBy: ({ folk }) => savedByCraftsmen(folk),
    cell: ({ folk }) => costOf(folk) && `${formatMoney(savedByCraftsmen(folk))} on ${costOf(folk)}`,
  },
];

export function Covenfolk({ basis }: { basis: Basis }): ReactNode {
  const { staff } = accountsOf(basis);
  const { age } = basis.terms;
  const rows = basis.folk.map((folk) => ({
    id: folk.characterId ? -folk.characterId : (folk.id ?? 0),
    who: folk.name ?? capitalized(folk.craft || (folk.count === 1 ? folk.kind : FOLK[folk.kind].many)),
    folk,
  }));
  const lacking = Object.entries(staff).flatMap(([kind, one]) =>
    one.lacking > 0 ? counted(one.lacking, kind) : [],
  );
  return (
    <>
      <div className="toolbar staff">
        <span>
          They need{' '}
          <Figure of="Servants needed" working={staff.servant.needed.working}>
            {staff.servant.needed.value}
          </Figure>{' '}
          servants and{' '}
          <Figure of="Teamsters needed" working={staff.teamster.needed.working}>
            {staff.teamster.needed.value}
          </Figure>{' '}
          teamsters.
        </span>
        {lacking.length > 0 && (
          <Button look="button small" onClick={() => attempt(send.treasury.hireStaff.mutate())}>
            Hire the {listed(lacking)} lacking
          </Button>
        )}
        <span className="spacer" />
        <Button onClick={() => openDialog(<FolkDialog age={age} />)}>Add covenfolk</Button>
      </div>
      <DataTable
        label="Covenfolk"
        rows={rows}
        columns={columnsFor(age)}
        empty="Everyone on the roster is counted here. Add the nameless in rows, such as 40 laborers."
      />
    </>
  );
}
