import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { formatDate } from '#shared/covenant/calendar.ts';
import { describeVis, pawnsOf } from '#shared/vis/pawns.ts';
import { counted } from '#shared/words.ts';
import { api, send } from '../api/client.ts';
import { Button } from '../components/Button.tsx';
import { Figure } from '../components/Figure.tsx';
import { attempt } from '../components/Notices.tsx';
import { openDialog } from '../components/overlays.tsx';
import { Facts, Section, Sentences } from '../components/Screen.tsx';
import { CharterDialog, RULE_NAMES } from './charter-dialogs.tsx';
import { HarvestDialog, type Source } from './Sources.tsx';

/** What falls due: this season's harvests, and the year's wages and Aegis. */
export function YearPanel({ sources }: { sources: Source[] }): ReactNode {
  const { data: charter } = useQuery(api.vis.charter.queryOptions());
  const due = sources.filter((source) => source.due > 0);
  if (!charter) return null;
  const { rule, wage, kept, aegis } = charter;
  return (
    <>
      <Section
        title="This season"
        action={
          due.length > 0 && (
            <Button look="button small" onClick={() => openDialog(<HarvestDialog sources={due} />)}>
              Harvest
            </Button>
          )
        }
      >
        <Sentences lines={due.map((source) => `${source.name}: ${pawnsOf(source.due, source.art)}`)} />
        {due.length === 0 && <p className="muted">No harvest is due.</p>}
      </Section>
      <Section
        title="Charter"
        action={
          <Button
            look="button small"
            aria-label="Edit the charter"
            onClick={() => openDialog(<CharterDialog charter={charter} />)}
          >
            Edit
          </Button>
        }
      >
        <Facts
          facts={[
            [
              'The magi get',
              rule === 'wage' ? `${counted(wage, 'pawn')} a year` : RULE_NAMES[rule].toLowerCase(),
            ],
            rule === 'shares' && ['The covenant keeps', counted(kept, 'pawn')],
            ['Aegis', aegis ? `level ${aegis.level}` : 'not set'],
            aegis !== null && [
              'It takes',
              <Figure key="aegis" of="The Aegis takes" working={aegis.working}>
                {counted(aegis.pawns, 'pawn')}
              </Figure>,
            ],
          ]}
        />
        {aegis && aegis.paid !== null && (
          <p className="muted">The Aegis was paid for in {formatDate(aegis.paid)}.</p>
        )}
        {aegis?.paid === null && (
          <>
            <Button look="button small" onClick={() => attempt(send.vis.payForAegis.mutate({}))}>
              Pay for the Aegis
            </Button>
            <small>
              {aegis.short > 0
                ? `The stores lack ${counted(aegis.short, 'pawn')} of Rego or Vim.`
                : `With ${describeVis(aegis.amounts)}.`}
            </small>
          </>
        )}
      </Section>
      <p className="muted">Choose a cell to see its lots and history, or type over it.</p>
    </>
  );
}
