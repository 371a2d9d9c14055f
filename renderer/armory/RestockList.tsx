import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { nameThing } from '#shared/expedition/thing.ts';
import { costWorking, formatMoney } from '#shared/money/money.ts';
import { api, send } from '../api/client.ts';
import type { Outputs } from '../api/types.ts';
import { Button } from '../components/Button.tsx';
import { Figure } from '../components/Figure.tsx';
import { Tick } from '../components/fields.tsx';
import { Loaded } from '../components/Loaded.tsx';
import { attempt } from '../components/Notices.tsx';
import { Facts, Section } from '../components/Screen.tsx';
import { print } from '../printing/PrintDialog.tsx';

const MOST_SHOWN = 60;

function Lines({ lines }: { lines: Outputs['armory']['restockList']['buy'] }): ReactNode {
  const [whole, setWhole] = useState(false);
  const shown = whole ? lines : lines.slice(0, MOST_SHOWN);
  return (
    <>
      <Facts
        facts={shown.map((line) => [
          nameThing(line),
          <Figure key="cost" of={`${line.name}: cost`} working={costWorking(line.outlay, line)}>
            {formatMoney(line.cost)}
          </Figure>,
        ])}
      />
      {shown.length < lines.length && <Button onClick={() => setWhole(true)}>Show all {lines.length}</Button>}
    </>
  );
}

/** What the stores lack against their targets; after an expedition, also what it used and lost. */
export function RestockList({ expeditionId }: { expeditionId?: number }): ReactNode {
  const { data: kept } = useQuery(api.treasury.kept.queryOptions());
  const [pay, setPay] = useState(false);
  return (
    <Loaded query={useQuery(api.armory.restockList.queryOptions({ expeditionId }))}>
      {({ buy, repair, issue, cost }) => (
        <div className="restock">
          <Section
            title="Restock and repair"
            action={
              <Button
                look="button small"
                aria-label="Print the restock list"
                onClick={() => print({ kind: 'restock', expeditionId })}
              >
                Print
              </Button>
            }
          >
            {buy.length + repair.length + issue.length === 0 ? (
              <p className="muted">
                Nothing is wanting. What falls below its target, is damaged or is missing from a usual kit is
                listed here with its price.
              </p>
            ) : (
              <>
                <Button
                  look="button primary"
                  onClick={() => attempt(send.armory.restock.mutate({ expeditionId, pay }))}
                >
                  Restock and repair for {formatMoney(cost)}
                </Button>
                {kept && (
                  <Tick checked={pay} onChange={({ target }) => setPay(target.checked)}>
                    Pay for it, though the yearly costs cover such things
                  </Tick>
                )}
                <Lines
                  lines={[...buy, ...repair.map((line) => ({ ...line, name: `Repair ${line.name}` }))]}
                />
                {issue.length > 0 && (
                  <div className="thing-list">
                    <h3>Back in the usual kit</h3>
                    <ul>
                      {issue.map(({ id, name, things }) => (
                        <li key={id}>
                          <span>{name}</span>
                          <small>{things.join(', ')}</small>
                        </li>
                      ))}
                    </ul>
                  </div>
                )}
              </>
            )}
          </Section>
        </div>
      )}
    </Loaded>
  );
}
