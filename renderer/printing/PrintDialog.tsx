import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api, send } from '../api/client.ts';
import { post, receive } from '../api/files.ts';
import type { Inputs } from '../api/types.ts';
import { Button } from '../components/Button.tsx';
import { CopyMenu } from '../components/CopyMenu.tsx';
import { PlainDialog } from '../components/Dialogs.tsx';
import { Problem } from '../components/Loaded.tsx';
import { attempt } from '../components/Notices.tsx';
import { openDialog } from '../components/overlays.tsx';
import { Scrolls, Switch } from '../components/Screen.tsx';
import { Pages } from './Pages.tsx';
import './printing.css';

type PaperOrder = Inputs['printing']['text']['order'];
type Size = 'A4' | 'Letter';

const usesLetter = /-(US|CA|MX|PH)$/.test(navigator.language);
const usualSize = (): Size =>
  (localStorage.getItem('paper') as Size | null) ?? (usesLetter ? 'Letter' : 'A4');

function usePdf(order: PaperOrder, format: Size, intent: 'opening' | 'preview', enabled = true) {
  return useQuery({
    queryKey: ['paper', order, format, intent],
    structuralSharing: false,
    gcTime: 0,
    placeholderData: undefined,
    enabled,
    async queryFn() {
      const response = await post('/api/paper', { order, format, intent });
      return {
        pdf: await response.blob(),
        missing: decodeURIComponent(response.headers.get('x-missing') ?? ''),
      };
    },
  });
}

function YearChoice({ year, onChoose }: { year?: number; onChoose(year: number): void }): ReactNode {
  const { data } = useQuery(api.printing.reportYears.queryOptions());
  if (!data) return null;
  return (
    <select
      aria-label="Year"
      value={year ?? data.usual}
      onChange={({ target }) => onChoose(Number(target.value))}
    >
      {Array.from({ length: data.last - data.first + 1 }, (_, index) => data.last - index).map((one) => (
        <option key={one}>{one}</option>
      ))}
    </select>
  );
}

function PrintDialog({ first }: { first: PaperOrder }): ReactNode {
  const [order, setOrder] = useState(first);
  const [size, setSize] = useState(usualSize);
  // The first page is set and drawn first, as the whole may take seconds.
  const opening = usePdf(order, size, 'opening');
  const [drawn, setDrawn] = useState<Blob>();
  const whole = usePdf(order, size, 'preview', drawn !== undefined && drawn === opening.data?.pdf);
  const [data, error] = [whole.data ?? opening.data, opening.error ?? whole.error];
  const deliver = (intent: 'save' | 'open'): Promise<unknown> =>
    attempt(async () => receive(await post('/api/paper', { order, format: size, intent }), intent));
  function chooseSize(chosen: Size): void {
    localStorage.setItem('paper', chosen);
    setSize(chosen);
  }
  const asText = 'id' in order ? { ...order, kind: 'manifest' as const } : order;
  return (
    <PlainDialog
      title="Print"
      wide
      actions={
        <>
          {order.kind !== 'roster' && (
            <CopyMenu
              label="Copy as text"
              textOf={(markup) => send.printing.text.query({ order: asText, markup })}
            />
          )}
          <Button onClick={() => deliver('save')}>Save as PDF</Button>
          <Button look="button primary" onClick={() => deliver('open')}>
            Print
          </Button>
        </>
      }
    >
      <div className="actions print-choices">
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
        {order.kind === 'report' && (
          <YearChoice year={order.year} onChoose={(year) => setOrder({ ...order, year })} />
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
        {!whole.data && !error && <progress aria-label="Setting the type" />}
      </div>
      {data?.missing && (
        <Problem
          error={`The print font lacks these characters, which will come out as boxes: ${data.missing}`}
        />
      )}
      {error && <Problem error={error} />}
      <Scrolls label="Preview" className="preview">
        {data && <Pages pdf={data.pdf} firstOnly={!whole.data} onDrawn={setDrawn} />}
      </Scrolls>
    </PlainDialog>
  );
}

export const print = (order: PaperOrder): void => openDialog(<PrintDialog first={order} />);

export const printExpedition = (id: number, current?: boolean): void => print({ kind: 'all', id, current });
