import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Button as AriaButton, FileTrigger } from 'react-aria-components';
import { ATTRIBUTION } from '#shared/api/attribution.ts';
import { api, send } from '../api/client.ts';
import type { Status } from '../api/covenant.ts';
import { Button } from '../components/Button.tsx';
import { Form } from '../components/Form.tsx';
import { Field } from '../components/fields.tsx';
import { attempt } from '../components/Notices.tsx';
import { openDialog } from '../components/overlays.tsx';
import { go, HOME } from '../components/route.ts';
import { Section } from '../components/Screen.tsx';
import { EveryBackupDialog } from '../covenant/Backups.tsx';
import { openCopy } from './open-copy.ts';
import './welcome.css';

function enter(opening: Promise<unknown>): void {
  go(HOME);
  void attempt(opening);
}

export function WelcomeScreen({ host }: Pick<Status, 'host'>): ReactNode {
  const { data: known = [] } = useQuery(api.covenant.known.queryOptions());
  const { data: backups = [] } = useQuery(api.covenant.everyBackup.queryOptions());
  return (
    <main className="welcome">
      <header>
        <h1>Liber Gregis</h1>
        <p>The book of the turb: who goes, what they carry, and what comes home.</p>
        <small>{ATTRIBUTION}</small>
      </header>
      <div>
        <Section title="Found a covenant">
          <Form
            className="row"
            onSubmit={(typed) => {
              go({ screen: 'roster' });
              return send.founding.create.mutate({ name: typed.text('name') });
            }}
          >
            <Field label="The covenant's name" name="name" autoFocus />
            <Button type="submit" look="button primary">
              Found it
            </Button>
          </Form>
        </Section>
        <Section title="Or look around first">
          <p className="muted">
            Greyfen has sixteen grogs, four magi, full stores and an expedition ready to leave.
          </p>
          <Button onClick={() => enter(send.founding.sample.mutate())}>Explore the sample covenant</Button>
        </Section>
        <Section title="Open">
          {known.length > 0 && (
            <ul className="known">
              {known.map(({ key, name, folder }) => (
                <li key={key}>
                  <button type="button" onClick={() => enter(send.covenant.openKnown.mutate({ key }))}>
                    <span className="name">{name}</span> <small>{folder}</small>
                  </button>
                </li>
              ))}
            </ul>
          )}
          <div className="actions">
            {host === 'desktop' ? (
              <Button onClick={() => enter(send.covenant.choose.mutate())}>Open a covenant file…</Button>
            ) : (
              <FileTrigger acceptedFileTypes={['.covenant']} onSelect={(files) => openCopy(files?.[0])}>
                <AriaButton className="button">Open a copy of a covenant file…</AriaButton>
              </FileTrigger>
            )}
            {backups.length > 0 && (
              <Button onClick={() => openDialog(<EveryBackupDialog lists={backups} />)}>
                Restore a backup…
              </Button>
            )}
          </div>
        </Section>
      </div>
    </main>
  );
}
