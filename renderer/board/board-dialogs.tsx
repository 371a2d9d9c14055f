import type { ReactNode } from 'react';
import { isPerson } from '#shared/characters/character.ts';
import { describeParty } from '#shared/expedition/manifest.ts';
import { nameThing } from '#shared/expedition/thing.ts';
import { counted, listed, someOf, stackName } from '#shared/words.ts';
import { send } from '../api/client.ts';
import { KitButtons } from '../armory/KitButtons.tsx';
import { Button } from '../components/Button.tsx';
import { FormDialog } from '../components/Dialogs.tsx';
import { DateFields, typedDate } from '../components/entry-fields.tsx';
import { changedFields, type FormValues } from '../components/Form.tsx';
import { Choice, Field, nameOptions, TextArea, Tick } from '../components/fields.tsx';
import { ThingPicker, typedThing } from '../components/ThingPicker.tsx';
import { printExpedition } from '../printing/PrintDialog.tsx';
import type { Board } from './use-board.ts';

export const describeLacking = (lacking: Board['lacking']): string =>
  `Short of their usual kit: ${someOf(lacking.map(({ name, things }) => `${name} (${things.join(', ')})`))}.`;

export function CargoDialog({ id }: { id: number }): ReactNode {
  return (
    <FormDialog
      title="Add cargo"
      submit="Add"
      onSubmit={(typed) => send.expeditions.addCargo.mutate({ id, thing: typedThing(typed) })}
    >
      <div className="row">
        <ThingPicker label="Thing" autoFocus />
      </div>
      <small>
        Choose an item, or type something new with its weight: “a reliquary, 12 lb”, “200 lb grain”.
      </small>
      <KitButtons label="Or add a kit:" choose={(kitId) => send.expeditions.addKit.mutate({ id, kitId })} />
    </FormDialog>
  );
}

export function TermsDialog({ terms, manifest }: Board): ReactNode {
  function save(typed: FormValues): Promise<unknown> {
    const edited = {
      name: typed.text('name'),
      destination: typed.text('destination'),
      leaderId: typed.id('leader'),
      date: typedDate(typed),
      notes: typed.text('notes'),
    };
    return send.expeditions.edit.mutate({ id: terms.id, changes: changedFields(terms, edited) });
  }
  return (
    <FormDialog title="The expedition" submit="Save" onSubmit={save}>
      <div className="row">
        <Field label="Name" name="name" defaultValue={terms.name} autoFocus />
        <Field label="Destination" name="destination" defaultValue={terms.destination} />
      </div>
      <div className="row">
        <Choice
          label="Leader"
          name="leader"
          defaultValue={terms.leaderId ?? ''}
          options={[['', 'Nobody named'], ...nameOptions(manifest.carriers.filter(isPerson))]}
        />
        <DateFields date={terms.date} />
      </div>
      <TextArea label="Storyguide's notes (never printed)" name="notes" rows={4} defaultValue={terms.notes} />
    </FormDialog>
  );
}

/** Stands in for departure while some of the party are on the road with another. */
export function AbsentDialog({ terms: { id, name }, away }: Board): ReactNode {
  return (
    <FormDialog
      title={`${name} cannot leave yet`}
      submit="Plan it without them"
      onSubmit={() => send.expeditions.changeParty.mutate({ id, leave: away.map((one) => one.id) })}
    >
      {[...Map.groupBy(away, ({ on }) => on)].map(([on, those]) => (
        <p key={on}>
          Away on {on}: {someOf(those.map((one) => one.name))}.
        </p>
      ))}
      <p className="muted">Bring them home first, or share their part among the rest.</p>
    </FormDialog>
  );
}

export function DepartDialog({
  terms: { id, name, days, date },
  manifest: { shortages, leftBehind, carriers },
  lacking,
}: Board): ReactNode {
  async function depart(typed: FormValues): Promise<unknown> {
    const done = await send.expeditions.depart.mutate({
      id,
      date: typedDate(typed),
      whenShort: (typed.text('whenShort') || undefined) as 'acquire' | 'leave' | undefined,
    });
    if (typed.ticked('print')) printExpedition(id);
    return done;
  }
  const whenShort = (
    <>
      {/* First, so that it is what Enter does. */}
      <Button type="submit" name="whenShort" value="acquire" look="button primary" style={{ order: 1 }}>
        Acquire it and depart
      </Button>
      <Button type="submit" name="whenShort" value="leave">
        Leave without it
      </Button>
    </>
  );
  return (
    <FormDialog
      title={`Depart on ${name}`}
      submit={shortages.length > 0 ? whenShort : 'Depart'}
      onSubmit={depart}
    >
      <p>
        Off go {describeParty(carriers)}, for {counted(days, 'day')}. Their gear leaves the stores, and the
        manifest is fixed as it stands.
      </p>
      {shortages.length > 0 && (
        <p className="problem">
          The stores lack{' '}
          {listed(shortages.map((short) => stackName(short.name, short.needed - short.inStock)))}. Without it,
          the rest is shared out again.
        </p>
      )}
      {leftBehind.length > 0 && (
        <p className="problem">Nobody can carry {listed(leftBehind.map(nameThing))}, which stays at home.</p>
      )}
      {lacking.length > 0 && <p className="problem">{describeLacking(lacking)}</p>}
      <div className="row">
        <DateFields date={date} />
      </div>
      <Tick name="print" defaultChecked>
        Print the manifest and the grog cards
      </Tick>
    </FormDialog>
  );
}
