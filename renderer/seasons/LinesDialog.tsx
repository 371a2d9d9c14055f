import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api, send } from '../api/client.ts';
import { FormDialog } from '../components/Dialogs.tsx';
import { TextArea } from '../components/fields.tsx';
import { Loaded } from '../components/Loaded.tsx';
import { Sentences } from '../components/Screen.tsx';

const EXAMPLES = `Mari, Summer: reads Imaginem summa
Darius, Autumn: studies Perdo from vis
Moratamis, Winter: extracts vis, Lab Total 27
Odo, Summer: copies Creo summa quickly
Tillitus, Spring 1222: invents a spell`;

export function LinesDialog(): ReactNode {
  const [text, setText] = useState('');
  const preview = useQuery(api.search.preview.queryOptions({ text }));
  return (
    <FormDialog
      wide
      title="The players' lines"
      submit="Enter them"
      onSubmit={() => send.search.run.mutate({ text })}
    >
      <TextArea
        label="A line for each person and season"
        rows={7}
        autoFocus
        placeholder={EXAMPLES}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <Loaded query={preview}>
        {(shown) =>
          shown && (
            <>
              <Sentences lines={shown.labels} />
              <Sentences lines={shown.refusal ? [shown.refusal] : []} className="warnings" />
            </>
          )
        }
      </Loaded>
    </FormDialog>
  );
}
