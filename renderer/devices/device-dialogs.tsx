import { type ReactNode, useState } from 'react';
import { type Item, USUAL_KEEPING } from '#shared/items/item.ts';
import { deviceEffect, deviceItem } from '#shared/items/magic.ts';
import { Refusal } from '#shared/refusal.ts';
import { parseWhole, unlessEmpty } from '#shared/typed/figures.ts';
import { stackName } from '#shared/words.ts';
import { send } from '../api/client.ts';
import type { Inputs, Outputs } from '../api/types.ts';
import { holdingKey } from '../armory/StockActionDialog.tsx';
import { Button } from '../components/Button.tsx';
import { FormDialog } from '../components/Dialogs.tsx';
import { changedFields, type FormValues } from '../components/Form.tsx';
import { Choice, Field } from '../components/fields.tsx';
import { KeepingFields, keepingOf, typedKeeping } from '../components/keeping-fields.tsx';
import { openDialog } from '../components/overlays.tsx';
import { go } from '../components/route.ts';
import { ItemPicker } from '../components/ThingPicker.tsx';
import { EffectFields, typedEffects } from './EffectFields.tsx';
import { KeeperFields, typedKeeper } from './KeeperFields.tsx';

export type Device = Outputs['devices']['one'];
type Facts = Inputs['devices']['add']['device'];

const BLANK_EFFECT = deviceEffect({ name: '', usesPerDay: 1 });

const factsOf = (item: Omit<Item, 'id' | 'archived'>): Facts => ({
  ...keepingOf(item),
  name: item.name,
  charges: item.charges,
  effects: item.effects ?? [],
});

interface FormProps {
  title: string;
  submit: string;
  before: Facts;
  onSubmit(device: Facts, typed: FormValues): Promise<unknown>;
  asksHowMany?: boolean;
  children?: ReactNode;
}

function DeviceForm({ before, onSubmit, asksHowMany, children, ...dialog }: FormProps): ReactNode {
  const [lines, setLines] = useState([
    ...(before.effects.length > 0 ? before.effects : [BLANK_EFFECT]).entries(),
  ]);
  const [isCharged, setCharged] = useState(before.charges !== null);
  function save(typed: FormValues): Promise<unknown> {
    const charges = unlessEmpty(typed.text('charges'), (text) => parseWhole('Charges', text));
    const effects = typedEffects(typed);
    return onSubmit({ ...typedKeeping(typed, before), name: typed.text('name'), charges, effects }, typed);
  }
  return (
    <FormDialog {...dialog} onSubmit={save}>
      <div className="row">
        <Field label="Name" name="name" defaultValue={before.name} autoFocus />
        <Field
          label="Charges"
          name="charges"
          narrow
          inputMode="numeric"
          defaultValue={before.charges ?? ''}
          onChange={({ target }) => setCharged(target.value.trim() !== '')}
        />
        {asksHowMany && (
          <Field label="How many" name="quantity" narrow inputMode="numeric" defaultValue="1" />
        )}
      </div>
      {lines.map(([key, effect]) => (
        <EffectFields
          key={key}
          effect={effect === BLANK_EFFECT && isCharged ? { ...effect, usesPerDay: null } : effect}
          onRemove={() => setLines(lines.filter(([other]) => other !== key))}
        />
      ))}
      <div>
        <Button
          look="link"
          onClick={() => setLines([...lines, [1 + (lines.at(-1)?.[0] ?? 0), BLANK_EFFECT]])}
        >
          Another effect
        </Button>
      </div>
      {children}
      <KeepingFields item={before} weighs="Weight" />
    </FormDialog>
  );
}

function opened<T extends { id: number }>(made: T): T {
  go({ screen: 'devices', id: made.id });
  return made;
}

export function NewDeviceDialog(): ReactNode {
  return (
    <DeviceForm
      asksHowMany
      title="New device"
      submit="Add"
      before={factsOf({ ...deviceItem('', []), ...USUAL_KEEPING })}
      onSubmit={(device, typed) =>
        send.devices.add
          .mutate({
            device,
            quantity: parseWhole('A quantity', typed.text('quantity')),
            ...typedKeeper(typed),
          })
          .then(opened)
      }
    >
      <KeeperFields way="store" />
    </DeviceForm>
  );
}

export function EditDeviceDialog({ item }: { item: Item }): ReactNode {
  const before = factsOf(item);
  return (
    <DeviceForm
      title={`Edit ${item.name}`}
      submit="Save"
      before={before}
      onSubmit={(device) => send.devices.edit.mutate({ id: item.id, changes: changedFields(before, device) })}
    />
  );
}

function EnchantDialog({ device: { item, stacks } }: { device: Device }): ReactNode {
  return (
    <DeviceForm
      title={`Enchant ${item.name}`}
      submit="Enchant"
      before={factsOf(item)}
      onSubmit={(device, typed) => {
        const stack = stacks.find((one) => holdingKey(one) === typed.text('stack'));
        if (!stack) throw new Refusal('Choose the one to enchant.');
        return send.devices.enchant.mutate({ stack, device }).then(opened);
      }}
    >
      <Choice
        label="Which one"
        name="stack"
        options={stacks.map((stack) => [holdingKey(stack), stackName(stack.holder, stack.quantity)])}
      />
    </DeviceForm>
  );
}

export function ChooseToEnchantDialog(): ReactNode {
  const [id, setId] = useState<number>();
  async function choose(typed: FormValues): Promise<void> {
    const device = await send.devices.one.query({
      id: id ?? (await send.armory.named.query({ name: typed.text('thing') })).id,
    });
    if (device.stacks.length === 0) throw new Refusal(`The covenant has no ${device.item.name} to enchant.`);
    openDialog(<EnchantDialog device={device} />);
  }
  return (
    <FormDialog title="Enchant arms, a book or gear" submit="Next" onSubmit={choose}>
      <ItemPicker label="What is enchanted" autoFocus onPick={setId} />
      <p className="muted">One of a stack becomes an item of its own, and keeps its figures.</p>
    </FormDialog>
  );
}

export function PlaceDialog({ name, stack }: { name: string; stack: Device['stacks'][number] }): ReactNode {
  return (
    <FormDialog
      title={`Who has ${name}`}
      submit="Save"
      onSubmit={(typed) =>
        send.devices.place.mutate({
          stack: { ...stack, quantity: parseWhole('A quantity', typed.text('quantity') || '1') },
          ...typedKeeper(typed),
        })
      }
    >
      <KeeperFields
        way="borne"
        owner={stack.ownerId === null ? undefined : [stack.ownerId, stack.owner ?? '']}
      />
      {stack.quantity > 1 && (
        <Field label={`How many, of ${stack.quantity}`} name="quantity" defaultValue="1" />
      )}
    </FormDialog>
  );
}
