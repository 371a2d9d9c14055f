import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Autocomplete, Dialog, Input, ListBox, ListBoxItem, TextField } from 'react-aria-components';
import { api } from '../api/client.ts';
import { closeDialog } from '../components/overlays.tsx';
import { go } from '../components/route.ts';

const SCREEN_FOR = { item: 'armory', character: 'roster', expedition: 'expeditions' } as const;

export function SearchDialog(): ReactNode {
  const [text, setText] = useState('');
  const { data: hits = [] } = useQuery(api.search.find.queryOptions({ text }));
  return (
    <Dialog className="dialog search" aria-label="Search">
      <Autocomplete inputValue={text} onInputChange={setText}>
        <TextField aria-label="Search" autoFocus>
          <Input placeholder="Find a thing, a character or an expedition" />
        </TextField>
        <ListBox
          aria-label="Results"
          renderEmptyState={() => (
            <p className="muted">{text ? 'Nothing by that name.' : 'Case and accents do not matter.'}</p>
          )}
        >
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
