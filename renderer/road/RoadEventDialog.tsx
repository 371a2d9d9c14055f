import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api, send } from '../api/client.ts';
import type { Inputs } from '../api/types.ts';
import { Button } from '../components/Button.tsx';
import { FormDialog } from '../components/Dialogs.tsx';
import { messageOf } from '../components/Notices.tsx';
import { type Choices, Proposal } from './Proposal.tsx';

export type RoadEvent = Inputs['road']['record']['event'];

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
  const [choices, setChoices] = useState<Choices>({});
  const { data, error, isFetching } = useQuery(
    api.road.propose.queryOptions(
      { id, event: event ?? { kind: 'repack', group: 0 }, ...choices },
      { enabled: event !== null },
    ),
  );
  const futile = data?.takesNothing && !isFetching && !error;
  const buttons = (
    <>
      {/* First, so that it is what Enter does. */}
      <Button type="submit" look="button primary" style={{ order: 1 }} disabled={event === null || futile}>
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
        event && send.road.record.mutate({ id, event, ...choices, handOvers: !typed.ticked('without') })
      }
    >
      {children}
      {event &&
        (error ? (
          <p className="muted" role="status">
            {messageOf(error)}
          </p>
        ) : (
          data && <Proposal proposal={data} choices={choices} onChoose={setChoices} />
        ))}
    </FormDialog>
  );
}
