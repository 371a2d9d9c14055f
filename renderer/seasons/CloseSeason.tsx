import { useQuery } from '@tanstack/react-query';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { formatDate, type GameDate } from '#shared/covenant/calendar.ts';
import { freshSeed } from '#shared/dice/roller.ts';
import type { ChecklistChanges } from '#shared/seasons/checklist.ts';
import { counted } from '#shared/words.ts';
import { api, send } from '../api/client.ts';
import { useCovenant } from '../api/covenant.ts';
import { Button } from '../components/Button.tsx';
import { FormDialog } from '../components/Dialogs.tsx';
import { Loaded } from '../components/Loaded.tsx';
import { attempt } from '../components/Notices.tsx';
import { openDialog } from '../components/overlays.tsx';
import { ChecklistRow } from './ChecklistRow.tsx';
import './seasons.css';

// One for the window, so that opening the checklist again does not roll again. Each season has dice of its own.
const seed = freshSeed();

function ChecklistDialog({ date }: { date: GameDate }): ReactNode {
  const [changes, setChanges] = useState<ChecklistChanges>({});
  const checklist = useQuery(api.seasons.checklist.queryOptions({ seed, changes }));
  const undone = checklist.data?.lines.filter(({ state }) => state !== 'done').length ?? 0;
  return (
    <FormDialog
      wide
      title={`Close ${formatDate(date)}`}
      onSubmit={() => send.seasons.close.mutate({ seed, changes, date })}
      submit={
        <>
          <p className="left-undone muted">
            {undone > 0 && `${counted(undone, 'line')} will be left undone.`}
          </p>
          <Button type="submit" look="button primary" autoFocus>
            Close the season
          </Button>
        </>
      }
    >
      <Loaded query={checklist}>
        {({ lines }) =>
          [...Map.groupBy(lines, ({ heading }) => heading)].map(([heading, those]) => (
            <section key={heading} className="checklist" aria-label={heading}>
              <h3>{heading}</h3>
              <ul>
                {those.map((line) => (
                  <ChecklistRow
                    key={line.key}
                    line={line}
                    changes={changes[line.key] ?? {}}
                    onChange={(changed) => setChanges({ ...changes, [line.key]: changed })}
                  />
                ))}
              </ul>
            </section>
          ))
        }
      </Loaded>
    </FormDialog>
  );
}

export const openChecklist = (date: GameDate): void => openDialog(<ChecklistDialog date={date} />);

/** With nothing to list, it just moves the date. */
async function closeSeason(date: GameDate): Promise<unknown> {
  if ((await send.seasons.due.query()).length > 0) return openChecklist(date);
  return send.seasons.close.mutate({ seed, date });
}

export function CloseSeasonButton({
  look = 'button primary',
}: Pick<ComponentProps<typeof Button>, 'look'>): ReactNode {
  const { date } = useCovenant().settings;
  return (
    // A double click must not close two seasons.
    <Button look={look} onClick={({ detail }) => detail > 1 || attempt(closeSeason(date))}>
      Close {formatDate(date)}
    </Button>
  );
}
