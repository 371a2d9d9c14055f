import { type ReactNode, useState } from 'react';
import { kitLineByIds } from '#shared/catalogue/kits.ts';
import { parseWhole } from '#shared/typed/figures.ts';
import { send } from '../api/client.ts';
import type { Outputs } from '../api/types.ts';
import { Button } from '../components/Button.tsx';
import { FormDialog } from '../components/Dialogs.tsx';
import type { FormValues } from '../components/Form.tsx';
import { Field, Tick } from '../components/fields.tsx';
import { ItemPicker, itemNamed } from '../components/ThingPicker.tsx';

export function KitDialog({ kit }: { kit?: Outputs['armory']['kits'][number] }): ReactNode {
  const atFirst = (kit?.lines.length ?? 2) + 1;
  const [count, setCount] = useState(atFirst);
  const rows = [...Array(count).keys()];

  async function save(typed: FormValues): Promise<unknown> {
    const filled = (name: string): boolean => typed.text(name).trim() !== '';
    const lines = await Promise.all(
      rows
        .filter((row) => filled(`item ${row}`))
        .map(async (row) => ({
          item: await itemNamed(typed.text(`item ${row}`)),
          or: filled(`or ${row}`) ? await itemNamed(typed.text(`or ${row}`)) : null,
          count: parseWhole('A count', typed.text(`count ${row}`)),
          perMagus: typed.ticked(`perMagus ${row}`),
          spread: typed.ticked(`spread ${row}`),
        })),
    );
    return send.armory.saveKit.mutate({
      id: kit?.id,
      name: typed.text('name'),
      lines,
      opened: kit && { name: kit.name, lines: kit.lines.map(kitLineByIds) },
    });
  }

  return (
    <FormDialog title={kit?.name ?? 'New kit'} submit="Save" wide onSubmit={save}>
      <Field label="Name" name="name" defaultValue={kit?.name} autoFocus />
      <div className="kit-lines">
        {rows.map((row) => {
          const line = kit?.lines[row];
          return (
            <fieldset className="row" key={row} aria-label={`Line ${row + 1}`}>
              <ItemPicker
                label="Thing"
                name={`item ${row}`}
                defaultValue={line?.item.name}
                autoFocus={row >= atFirst}
              />
              <ItemPicker label="Or, when that is out" name={`or ${row}`} defaultValue={line?.or?.name} />
              <Field label="Count" name={`count ${row}`} narrow defaultValue={line?.count ?? 1} />
              {kit?.liberGregis === 'shared' && (
                <>
                  <Tick name={`perMagus ${row}`} defaultChecked={line?.perMagus}>
                    Per magus
                  </Tick>
                  <Tick name={`spread ${row}`} defaultChecked={line?.spread}>
                    Different backs
                  </Tick>
                </>
              )}
            </fieldset>
          );
        })}
      </div>
      <div className="actions">
        <Button look="button small" onClick={() => setCount(count + 1)}>
          Another line
        </Button>
        <small>Empty a line's thing to remove it.</small>
      </div>
    </FormDialog>
  );
}
