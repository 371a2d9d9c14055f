import { type ReactNode, useState } from 'react';
import {
  CATEGORIES,
  type Category,
  type Item,
  type ItemFacts,
  type ItemKeeping,
  itemFacts,
  QUALITIES,
  type Quality,
  USUAL_KEEPING,
} from '#shared/items/item.ts';
import { formatMoney, parseMoney } from '#shared/money/money.ts';
import { Refusal } from '#shared/refusal.ts';
import { heavinessText, parseHeaviness, parseWhole, unlessEmpty } from '#shared/typed/figures.ts';
import { send } from '../api/client.ts';
import { FormDialog } from '../components/Dialogs.tsx';
import { changedFields, type FormValues } from '../components/Form.tsx';
import { Choice, Field, TextArea, Tick, wordOptions } from '../components/fields.tsx';
import { KeptTo } from '../components/keeping-fields.tsx';
import { go } from '../components/route.ts';
import { ArmsFields, typedArms } from './ArmsFields.tsx';
import { StoreChoice } from './acquire-dialogs.tsx';
import { UNWEIGHED } from './stock-columns.tsx';

type Editable = ItemFacts & ItemKeeping;

const BLANK: Editable = { ...itemFacts({ name: '' }), ...USUAL_KEEPING };

const priceText = ({ pricePence }: Editable): string => (pricePence === null ? '' : formatMoney(pricePence));

function typedItem(typed: FormValues, start: Editable): Editable {
  const [weight, price, keptTo] = [typed.text('weight'), typed.text('price'), typed.ids('keptTo')];
  const help = typed.text('help') as 'minor' | 'major' | '';
  if (help === '' && !start.bonus && typed.text('bonusAbility').trim() !== '')
    throw new Refusal('Say whether its help is minor or major, or empty the Ability that it helps.');
  return {
    ...start,
    // Left alone unless retyped, since the field shows them rounded.
    ...(weight !== heavinessText(start) && (unlessEmpty(weight, parseHeaviness) ?? UNWEIGHED)),
    ...(price !== priceText(start) && { pricePence: unlessEmpty(price, parseMoney) }),
    ...typedArms(typed, start),
    name: typed.text('name'),
    category: typed.text('category') as Category,
    quality: typed.text('quality') as Quality,
    unwieldy: typed.ticked('unwieldy'),
    bulk: typed.ticked('bulk'),
    alwaysInStock: typed.ticked('alwaysInStock'),
    precious: typed.ticked('precious'),
    secret: typed.ticked('secret'),
    target: parseWhole('A target', typed.text('target').trim() || '0'),
    bonus: help === '' ? null : { ability: typed.text('bonusAbility'), task: typed.text('task'), help },
    keptTo: keptTo.length > 0 ? keptTo : null,
    notes: typed.text('notes'),
  };
}

/** Edits `item`, or makes a new one, perhaps `like` another. */
export function ItemDialog({ item, like }: { item?: Item; like?: Item }): ReactNode {
  const start: Editable = item ?? (like ? { ...like, target: 0, estimate: false } : BLANK);
  const [category, setCategory] = useState(start.category);

  async function save(typed: FormValues): Promise<unknown> {
    const edited = typedItem(typed, start);
    if (item)
      return send.armory.editItem.mutate({ id: item.id, changes: changedFields<Editable>(item, edited) });
    const quantity = parseWhole('A quantity', typed.text('quantity'));
    const added = await send.armory.addItem.mutate({
      item: edited,
      quantity,
      storeId: typed.id('store') ?? undefined,
    });
    go({ screen: 'armory', id: added.id });
    return added;
  }

  return (
    <FormDialog
      title={item ? `Edit ${item.name}` : 'New item'}
      submit={item ? 'Save' : 'Add'}
      onSubmit={save}
    >
      <div className="row">
        <Field label="Name" name="name" defaultValue={start.name} autoFocus />
        <Choice
          label="Category"
          name="category"
          value={category}
          onChange={({ target }) => setCategory(target.value as Category)}
          options={wordOptions(CATEGORIES)}
        />
        <Choice
          label="Quality"
          name="quality"
          defaultValue={start.quality}
          options={wordOptions(QUALITIES)}
        />
      </div>
      <div className="row">
        <Field
          label="Weight or Load of one"
          name="weight"
          defaultValue={heavinessText(start)}
          placeholder="2.5 lb, or Load 2"
        />
        <Field
          label="Price"
          name="price"
          defaultValue={priceText(start)}
          placeholder={start.points > 0 ? 'By its arms points' : 'Such as 2s 6d'}
        />
        <Field label="Target" name="target" narrow defaultValue={start.target || ''} />
      </div>
      {!item && (
        <div className="row">
          <Field label="Quantity" name="quantity" narrow defaultValue="1" />
          <StoreChoice label="Into" />
        </div>
      )}
      <div className="ticks">
        <Tick name="unwieldy" defaultChecked={start.unwieldy}>
          Unwieldy (+1 Load)
        </Tick>
        <Tick name="bulk" defaultChecked={start.bulk}>
          By the pound
        </Tick>
        <Tick name="alwaysInStock" defaultChecked={start.alwaysInStock}>
          Always in stock
        </Tick>
        <Tick name="precious" defaultChecked={start.precious}>
          Precious: kept when not all can be carried
        </Tick>
        <Tick name="secret" defaultChecked={start.secret}>
          Secret from the players
        </Tick>
      </div>
      <ArmsFields start={start} category={category} />
      <details open={start.bonus !== null}>
        <summary>Equipment bonus</summary>
        <div className="row">
          <Choice
            label="Help"
            name="help"
            defaultValue={start.bonus?.help}
            options={[
              ['', 'None'],
              ['minor', 'Minor (−1)'],
              ['major', 'Major (−3)'],
            ]}
          />
          <Field label="With the Ability" name="bonusAbility" defaultValue={start.bonus?.ability} />
          <Field label="For the task" name="task" defaultValue={start.bonus?.task} />
        </div>
      </details>
      <KeptTo keptTo={start.keptTo} />
      <TextArea label="Notes" name="notes" defaultValue={start.notes} />
    </FormDialog>
  );
}
