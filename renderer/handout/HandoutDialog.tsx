import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';
import { HANDOUT_SECTIONS, type HandoutSection } from '#shared/documents/choices.ts';
import { capitalized } from '#shared/words.ts';
import { send } from '../api/client.ts';
import { post, receive } from '../api/files.ts';
import { Button } from '../components/Button.tsx';
import { CopyMenu } from '../components/CopyMenu.tsx';
import { PlainDialog } from '../components/Dialogs.tsx';
import { Tick } from '../components/fields.tsx';
import { Problem } from '../components/Loaded.tsx';
import { attempt } from '../components/Notices.tsx';
import { openDialog } from '../components/overlays.tsx';
import './handout.css';

const LEFT_OUT = 'handout-left-out';

function Preview({ page }: { page: Blob }): ReactNode {
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    const made = URL.createObjectURL(page);
    setUrl(made);
    return () => URL.revokeObjectURL(made);
  }, [page]);
  return url && <iframe title="The handout" src={url} />;
}

function HandoutDialog(): ReactNode {
  const [leftOut, setLeftOut] = useState(() => localStorage.getItem(LEFT_OUT)?.split(' ') ?? []);
  const order = {
    kind: 'handout' as const,
    sections: HANDOUT_SECTIONS.filter((one) => !leftOut.includes(one)),
  };
  const { data, error } = useQuery({
    queryKey: ['handout', order],
    structuralSharing: false,
    placeholderData: keepPreviousData,
    gcTime: 0,
    async queryFn() {
      const nonce = document.querySelector<HTMLMetaElement>('meta[property=csp-nonce]')?.nonce ?? '';
      return (await post('/api/paper', { order, format: 'HTML', intent: 'preview', nonce })).blob();
    },
  });
  function tick(section: HandoutSection, ticked: boolean): void {
    const next = ticked ? leftOut.filter((one) => one !== section) : [...leftOut, section];
    localStorage.setItem(LEFT_OUT, next.join(' '));
    setLeftOut(next);
  }
  const save = (format: 'HTML' | 'Markdown'): Promise<unknown> =>
    attempt(async () => receive(await post('/api/paper', { order, format, intent: 'save' }), 'save'));
  return (
    <PlainDialog
      title="Handout for the players"
      wide
      actions={
        <>
          <CopyMenu label="Copy as text" textOf={(markup) => send.printing.text.query({ order, markup })} />
          <Button onClick={() => save('Markdown')}>Save as Markdown</Button>
          <Button look="button primary" onClick={() => save('HTML')}>
            Save the handout
          </Button>
        </>
      }
    >
      <div className="handout">
        <div className="stack">
          <fieldset className="stack" aria-label="Sections">
            {HANDOUT_SECTIONS.map((section) => (
              <Tick
                key={section}
                checked={!leftOut.includes(section)}
                onChange={({ target }) => tick(section, target.checked)}
              >
                {capitalized(section)}
              </Tick>
            ))}
          </fieldset>
          <p className="muted">
            One file that opens on any phone, with no network. Once saved it can be searched and sorted.
          </p>
          <p className="muted">Notes and secrets are not in it.</p>
        </div>
        {error ? <Problem error={error} /> : data && <Preview page={data} />}
      </div>
    </PlainDialog>
  );
}

export const openHandout = (): void => openDialog(<HandoutDialog />);
