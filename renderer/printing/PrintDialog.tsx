import { useQuery } from '@tanstack/react-query';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { manifestAsMarkdown } from '#shared/expedition/markdown.ts';
import { send } from '../api/client.ts';
import { post, receive } from '../api/files.ts';
import type { PaperOrder } from '../api/types.ts';
import { Button } from '../components/Button.tsx';
import { PlainDialog } from '../components/Dialogs.tsx';
import { Problem } from '../components/Loaded.tsx';
import { attempt } from '../components/Notices.tsx';
import { openDialog } from '../components/overlays.tsx';
import { Scrolls, Switch } from '../components/Screen.tsx';
import './printing.css';

const Pages = lazy(() => import('./Pages.tsx'));

type Size = 'A4' | 'Letter';

const usesLetter = /-(US|CA|MX|PH)$/.test(navigator.language);
const usualSize = (): Size =>
  (localStorage.getItem('paper') as Size | null) ?? (usesLetter ? 'Letter' : 'A4');

function CopyButton({ id, current }: { id: number; current?: boolean }): ReactNode {
  const [copied, setCopied] = useState(false);
  async function copy(): Promise<void> {
    await navigator.clipboard.writeText(
      manifestAsMarkdown(await send.expeditions.manifest.query({ id, current })),
    );
    setCopied(true);
  }
  return <Button onClick={() => attempt(copy)}>{copied ? 'Copied' : 'Copy as text'}</Button>;
}

function PrintDialog({ first }: { first: PaperOrder }): ReactNode {
  const [order, setOrder] = useState(first);
  const [size, setSize] = useState(usualSize);
  const { data, error, isFetching } = useQuery({
    queryKey: ['paper', order, size],
    structuralSharing: false,
    async queryFn() {
      const response = await post('/api/paper', { order, size, intent: 'preview' });
      return {
        pdf: await response.blob(),
        missing: decodeURIComponent(response.headers.get('x-missing') ?? ''),
      };
    },
  });
  const deliver = (intent: 'save' | 'open'): Promise<unknown> =>
    attempt(async () => receive(await post('/api/paper', { order, size, intent }), intent));
  function chooseSize(chosen: Size): void {
    localStorage.setItem('paper', chosen);
    setSize(chosen);
  }
  return (
    <PlainDialog
      title="Print"
      wide
      actions={
        <>
          {'id' in order && <CopyButton id={order.id} current={order.current} />}
          <Button onClick={() => deliver('save')}>Save as PDF</Button>
          <Button look="button primary" onClick={() => deliver('open')}>
            Print
          </Button>
        </>
      }
    >
      <div className="actions">
        {'id' in order && (
          <Switch
            label="What to print"
            current={order.kind}
            onChoose={(kind) => setOrder({ ...order, kind })}
            choices={[
              ['all', 'Manifest and cards'],
              ['manifest', 'Manifest'],
              ['cards', 'Cards'],
            ]}
          />
        )}
        <Switch
          label="Paper"
          current={size}
          onChoose={chooseSize}
          choices={[
            ['A4', 'A4'],
            ['Letter', 'Letter'],
          ]}
        />
        {isFetching && <progress aria-label="Setting the type" />}
      </div>
      {data?.missing && (
        <Problem
          error={`The print font lacks these characters, which will come out as boxes: ${data.missing}`}
        />
      )}
      {error && <Problem error={error} />}
      <Scrolls label="Preview" className="preview">
        <Suspense>{data && <Pages pdf={data.pdf} />}</Suspense>
      </Scrolls>
    </PlainDialog>
  );
}

export const print = (order: PaperOrder): void => openDialog(<PrintDialog first={order} />);

export const printExpedition = (id: number, current?: boolean): void => print({ kind: 'all', id, current });
