import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { SMALL_PARTY } from '#shared/expedition/plan.ts';
import { send } from '../api/client.ts';
import { Button } from '../components/Button.tsx';
import { attempt } from '../components/Notices.tsx';
import { Section } from '../components/Screen.tsx';

/** Long enough for the board to be drawn first, and for a run of quick changes to ask only once. */
const DELAY_MS = 150;

/** For a large party it takes seconds, so it waits to be asked for and can be stopped. */
export function Advice({ id, partySize }: { id: number; partySize: number }): ReactNode {
  const [asked, setAsked] = useState(false);
  const large = partySize > SMALL_PARTY;
  const { data: advice = [], isFetching } = useQuery({
    queryKey: ['advice', id],
    enabled: asked || !large,
    async queryFn({ signal }) {
      await new Promise((resolve) => setTimeout(resolve, DELAY_MS));
      signal.throwIfAborted();
      return send.expeditions.advice.query({ id });
    },
  });
  function stop(): void {
    setAsked(false);
    void attempt(send.expeditions.stopAdvice.mutate());
  }

  if (large && !asked) return <Button onClick={() => setAsked(true)}>Look for ways to ease the march</Button>;
  if (!large && advice.length === 0) return null;
  return (
    <Section
      title="Ease the march"
      action={
        large &&
        isFetching && (
          <Button look="button small" onClick={stop}>
            Stop
          </Button>
        )
      }
    >
      {large && isFetching && <progress aria-label="Trying changes" />}
      {!isFetching && advice.length === 0 && <p className="muted">Nothing that was tried would help.</p>}
      <ul className="sentences" aria-busy={isFetching}>
        {advice.map(({ remedy, action, effect }) => (
          <li key={action}>
            <Button
              look="link"
              disabled={isFetching}
              onClick={() => attempt(send.expeditions.takeAdvice.mutate({ id, remedy }))}
            >
              {action}
            </Button>
            <small className="block">{effect}</small>
          </li>
        ))}
      </ul>
    </Section>
  );
}
