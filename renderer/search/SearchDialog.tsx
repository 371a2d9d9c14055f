import { useQuery } from '@tanstack/react-query';
import { type ClipboardEvent, type ReactNode, useState } from 'react';
import { Autocomplete, Dialog, Input, ListBox, ListBoxItem, TextField } from 'react-aria-components';
import { BOUNDS } from '#shared/bounds.ts';
import { api, send } from '../api/client.ts';
import { announce, messageOf } from '../components/Notices.tsx';
import { closeDialog } from '../components/overlays.tsx';
import { go } from '../components/route.ts';
import { Scrolls } from '../components/Screen.tsx';
import { RollTable } from '../rolls/RollTable.tsx';

import './search.css';

const SCREEN_FOR = {
  gear: 'armory',
  coin: 'armory',
  vis: 'vis',
  book: 'library',
  device: 'devices',
  character: 'roster',
  expedition: 'expeditions',
} as const;

const EXAMPLES = [
  '£5 from the abbot',
  'pay 12s for a mule',
  'Darius spends 2 Pe',
  'Grim 12',
  'dex athletics enc 12',
  'lend Corpus summa to Durenmar until Spring 1222',
];

const Examples = (): ReactNode => (
  <div className="examples muted">
    <p>Case and accents do not matter. A line such as these shows what it will do before you press Enter.</p>
    {EXAMPLES.map((line) => (
      <p key={line}>
        <samp>{line}</samp>
      </p>
    ))}
  </div>
);

export function SearchDialog(): ReactNode {
  const [text, setText] = useState('');
  const [failure, setFailure] = useState<unknown>(null);
  const { data: hits = [] } = useQuery(
    api.search.find.queryOptions({ text: text.slice(0, BOUNDS.nameLength) }),
  );
  const { data: preview } = useQuery(api.search.preview.queryOptions({ text }));
  const { data: roll } = useQuery(
    api.roster.typedRoll.queryOptions({ text: text.slice(0, BOUNDS.nameLength) }),
  );
  // A line that would do something is that, and a search that finds something is no mistyped roll.
  const answer = !preview && roll && 'parties' in roll ? roll : null;
  const notRoll = roll && 'refusal' in roll && hits.length === 0 ? roll.refusal : null;
  async function run(): Promise<void> {
    try {
      announce(await send.search.run.mutate({ text }));
      closeDialog();
    } catch (error) {
      setFailure(error);
    }
  }
  /** A field has one line, so pasted ones are parted by semicolons. */
  function paste(event: ClipboardEvent): void {
    const lines = event.clipboardData.getData('text').trim();
    if (!lines.includes('\n')) return;
    event.preventDefault();
    setText(text + lines.split(/\s*\n\s*/).join('; '));
  }
  const refusal = preview?.refusal ?? (failure ? messageOf(failure) : preview ? null : notRoll);
  return (
    <Dialog className="dialog search" aria-label="Search">
      <Autocomplete
        inputValue={text}
        onInputChange={(typed) => {
          setText(typed);
          setFailure(null);
        }}
      >
        <TextField aria-label="Search" autoFocus>
          <Input placeholder="Find anything, or type what happens" onPaste={paste} />
        </TextField>
        {refusal && (
          <p className="problem" role="status">
            {refusal}
          </p>
        )}
        {answer && (
          <Scrolls className="answer-to-roll" label="Party roll">
            <strong role="status">{answer.title}</strong>
            {answer.parties.map((party) => (
              <RollTable key={party.name} {...party} />
            ))}
          </Scrolls>
        )}
        <ListBox
          aria-label="Results"
          renderEmptyState={
            refusal || answer
              ? undefined
              : () => (text ? <p className="muted">Nothing by that name.</p> : <Examples />)
          }
        >
          {preview && !preview.refusal && (
            <ListBoxItem
              id="line"
              className="option typed-line"
              textValue={preview.labels.join('. ')}
              onAction={run}
            >
              <span>
                {preview.labels.map((label, index) => (
                  <span key={String(index)}>{label}</span>
                ))}
              </span>
              <kbd>Enter</kbd>
            </ListBoxItem>
          )}
          {hits.map(({ kind, id, name, detail }) => (
            <ListBoxItem
              key={`${kind} ${id}`}
              id={`${kind} ${id}`}
              className="option"
              textValue={name}
              onAction={() => {
                closeDialog();
                go({ screen: SCREEN_FOR[kind], id });
              }}
            >
              <span className="name">{name}</span> <small>{detail}</small>
            </ListBoxItem>
          ))}
        </ListBox>
      </Autocomplete>
    </Dialog>
  );
}
