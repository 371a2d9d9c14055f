import type { ReactNode } from 'react';
import type { GameDate } from '#shared/covenant/calendar.ts';
import { send } from '../api/client.ts';
import { useCovenant } from '../api/covenant.ts';
import { Button } from '../components/Button.tsx';
import { FormDialog } from '../components/Dialogs.tsx';
import { DateFields, typedDate } from '../components/entry-fields.tsx';
import { TextArea, Tick } from '../components/fields.tsx';

export function NoteDialog({
  line,
}: {
  line?: { id: number; text: string; secret: boolean; date: GameDate };
}): ReactNode {
  const { date } = useCovenant().settings;
  return (
    <FormDialog
      title="A line of your own"
      submit={
        <>
          <Button type="submit" look="button primary" style={{ order: 1 }}>
            Write it
          </Button>
          {line && (
            <Button type="submit" name="remove">
              Strike it out
            </Button>
          )}
        </>
      }
      onSubmit={(typed) =>
        line && typed.ticked('remove')
          ? send.chronicle.removeNote.mutate({ id: line.id })
          : send.chronicle.saveNote.mutate({
              id: line?.id,
              text: typed.text('text'),
              secret: typed.ticked('secret'),
              date: typedDate(typed),
            })
      }
    >
      <TextArea label="What happened" name="text" rows={5} defaultValue={line?.text} autoFocus />
      <div className="row">
        <DateFields date={line?.date ?? date} />
      </div>
      <Tick name="secret" defaultChecked={line?.secret}>
        Secret from the players, who otherwise see it in the handout
      </Tick>
    </FormDialog>
  );
}
