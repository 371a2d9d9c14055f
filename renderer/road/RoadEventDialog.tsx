import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { listed } from '#shared/words.ts';
import { api, send } from '../api/client.ts';
import type { Inputs, Outputs } from '../api/types.ts';
import { Button } from '../components/Button.tsx';
import { FormDialog } from '../components/Dialogs.tsx';
import { messageOf } from '../components/Notices.tsx';
import { Sentences } from '../components/Screen.tsx';

export type RoadEvent = Inputs['road']['record']['event'];

function Proposal({ handOvers, left, changes, free, warnings }: Outputs['road']['propose']): ReactNode {
  return (
    <div className="answer proposal" role="status">
      {free && (
        <p>
          <b>At no cost:</b> {free}.
        </p>
      )}
      <p>
        <b>Encumbrance:</b>{' '}
        {changes.length > 0
          ? changes.map(({ name, from, to }) => `${name} ${from} → ${to}`).join(', ')
          : "nobody's changes"}
        .
      </p>
      {left.length > 0 && (
        <p>
          <b>Stays in a cache:</b> {listed(left)}.
        </p>
      )}
      <Sentences className="warnings" lines={warnings} />
      <Sentences
        className="hand-overs"
        lines={handOvers.length > 0 ? handOvers : ['Nothing changes hands']}
      />
    </div>
  );
}

interface Props {
  id: number;
  title: string;
  /** Null until enough has been said. */
  event: RoadEvent | null;
  submit: string;
  /** Words for going ahead without the hand-overs, where that makes sense. */
  without?: string;
  children?: ReactNode;
}

/** Whatever calls for packing again is proposed first, and nothing moves until it is accepted. */
export function RoadEventDialog({ id, title, event, submit, without, children }: Props): ReactNode {
  const { data, error } = useQuery(
    api.road.propose.queryOptions(
      { id, event: event ?? { kind: 'repack', group: 0 } },
      { enabled: event !== null },
    ),
  );
  const buttons = (
    <>
      {/* First, so that it is what Enter does. */}
      <Button type="submit" look="button primary" style={{ order: 1 }} disabled={event === null}>
        {submit}
      </Button>
      {without && (
        <Button type="submit" name="without" disabled={event === null}>
          {without}
        </Button>
      )}
    </>
  );
  return (
    <FormDialog
      title={title}
      wide
      submit={buttons}
      onSubmit={async (typed) =>
        event && send.road.record.mutate({ id, event, handOvers: !typed.ticked('without') })
      }
    >
      {children}
      {event &&
        (error ? (
          <p className="muted" role="status">
            {messageOf(error)}
          </p>
        ) : (
          data && <Proposal {...data} />
        ))}
    </FormDialog>
  );
}
