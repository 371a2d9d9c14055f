import { useQuery } from '@tanstack/react-query';
import { type ReactNode, use, useEffect, useEffectEvent, useRef, useState } from 'react';
import {
  ComboBox,
  ComboBoxStateContext,
  Input,
  Label,
  ListBox,
  ListBoxItem,
  Popover,
} from 'react-aria-components';
import { BOUNDS } from '#shared/bounds.ts';
import { formatMeasure } from '#shared/load/weight.ts';
import { splitCount } from '#shared/loot/line.ts';
import { parseWhole } from '#shared/typed/figures.ts';
import { fold } from '#shared/words.ts';
import { api, send } from '../api/client.ts';
import type { Inputs } from '../api/types.ts';
import type { FormValues } from './Form.tsx';
import { Field } from './fields.tsx';

interface Props {
  label: string;
  name?: string;
  defaultValue?: string;
  placeholder?: string;
  autoFocus?: boolean;
  /** For a picker that stands for one known item, or for none when it is emptied. */
  onPick?(itemId: number | undefined): void;
  /** A count may be typed before the name. */
  counted?: boolean;
}

/** The list opens on a keystroke only if it has something in it, and suggestions may come a moment later. */
function OpenOnArrival({ arrived }: { arrived: boolean }): null {
  const state = use(ComboBoxStateContext);
  const open = useEffectEvent(() => state?.open(null, 'input'));
  useEffect(() => {
    if (arrived) open();
  }, [arrived]);
  return null;
}

/** Suggests the covenant's items, and leaves room to type something new. */
export function ItemPicker({
  label,
  name = 'thing',
  defaultValue = '',
  placeholder,
  autoFocus,
  onPick,
  counted,
}: Props): ReactNode {
  const [text, setText] = useState(defaultValue);
  const [focused, setFocused] = useState(false);
  const [count, named] = counted ? splitCount(text) : ['', text];
  const { data = [], isPlaceholderData: outdated } = useQuery(
    api.armory.suggest.queryOptions({ text: named.slice(0, BOUNDS.nameLength) }, { enabled: focused }),
  );
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    const form = input.current?.form;
    const reset = (): void => setText('');
    form?.addEventListener('reset', reset);
    return () => form?.removeEventListener('reset', reset);
  }, []);

  const picked = focused && !outdated ? data.find((item) => fold(item.name) === fold(text))?.id : undefined;
  const emptied = focused && text === '';
  const tell = useEffectEvent((itemId: number | undefined) => onPick?.(itemId));
  useEffect(() => {
    if (picked !== undefined || emptied) tell(picked);
  }, [picked, emptied]);
  if (onPick && !focused && text !== defaultValue) setText(defaultValue);

  const pick = (key: string | number | null): void => {
    const item = data.find(({ id }) => id === key);
    if (item) setText(fold(item.name).startsWith(fold(text)) && named !== '' ? item.name : count + item.name);
  };

  return (
    <ComboBox
      className="field"
      name={name}
      allowsCustomValue
      items={data}
      inputValue={text}
      onInputChange={setText}
      onSelectionChange={pick}
      onFocusChange={setFocused}
    >
      <OpenOnArrival
        arrived={
          focused &&
          !outdated &&
          data.length > 0 &&
          text !== '' &&
          !data.some((item) => item.name === named || item.name === text)
        }
      />
      <Label>{label}</Label>
      <Input ref={input} placeholder={placeholder} autoFocus={autoFocus} />
      <Popover className="popover list" placement="bottom start">
        <ListBox<(typeof data)[number]> dependencies={[count]}>
          {(item) => (
            // Without an id it would go by the item's `key`, which variants of a catalogue item share.
            <ListBoxItem id={item.id} className="option" textValue={count + item.name}>
              {item.name} <small>{item.bulk ? 'by the pound' : formatMeasure(item)}</small>
            </ListBoxItem>
          )}
        </ListBox>
      </Popover>
    </ComboBox>
  );
}

export function ThingPicker(props: Omit<Props, 'name'>): ReactNode {
  return (
    <>
      <ItemPicker counted placeholder="Rope, or 3 chests 40 lb each" {...props} />
      <Field label="Quantity" name="quantity" narrow defaultValue="1" inputMode="numeric" />
    </>
  );
}

export const typedThing = (typed: FormValues): Inputs['expeditions']['addCargo']['thing'] => ({
  line: typed.text('thing'),
  quantity: parseWhole('A quantity', typed.text('quantity')),
});

/** From several pickers in one form; those left empty are passed over. */
export const typedThings = (typed: FormValues): Inputs['armory']['acquire']['things'] =>
  typed
    .texts('thing')
    .flatMap((line, row) =>
      line.trim() === ''
        ? []
        : [{ line, quantity: parseWhole('A quantity', typed.texts('quantity')[row] ?? '') }],
    );

export const itemNamed = async (name: string): Promise<number> =>
  (await send.armory.named.query({ name })).id;
