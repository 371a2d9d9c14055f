import { useQuery } from '@tanstack/react-query';
import { Ellipsis, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { isPerson } from '#shared/characters/character.ts';
import { nameThing } from '#shared/expedition/thing.ts';
import { parseWhole } from '#shared/typed/figures.ts';
import { stackName } from '#shared/words.ts';
import { api, send } from '../api/client.ts';
import type { Inputs, Outputs } from '../api/types.ts';
import { holdingKey, StockActionDialog } from '../armory/StockActionDialog.tsx';
import { Button, MenuButton } from '../components/Button.tsx';
import { FormDialog, PlainDialog } from '../components/Dialogs.tsx';
import { Form } from '../components/Form.tsx';
import { LiveInput } from '../components/live-fields.tsx';
import { attempt } from '../components/Notices.tsx';
import { openDialog } from '../components/overlays.tsx';
import { go } from '../components/route.ts';
import { Section } from '../components/Screen.tsx';
import { ThingPicker, typedThing } from '../components/ThingPicker.tsx';
import type { Sheet } from './sheet.ts';

type Owned = Outputs['roster']['belongings'];
type Named = Pick<Sheet['character'], 'id' | 'name'>;

/** Nothing until they arrive, and never the last character's in the meantime. */
export function useBelongings(id: number): Owned | undefined {
  const { data, isPlaceholderData } = useQuery(api.roster.belongings.queryOptions({ id }));
  return isPlaceholderData ? undefined : data;
}

function UsualKitDialog({ id, name }: Named): ReactNode {
  function setCount(itemId: number, typed: string): Promise<unknown> {
    const quantity = parseWhole('A quantity', typed.trim() || '0');
    return quantity === 0
      ? send.roster.dropUsual.mutate({ id, itemId })
      : send.roster.setUsual.mutate({ id, thing: { itemId, quantity } });
  }
  return (
    <PlainDialog title={`${name}'s usual kit`}>
      <p className="muted">
        It follows what you issue and take back, but not what is lost or damaged. Restock makes good whatever
        is missing.
      </p>
      <div className="thing-list usual-kit">
        <ul>
          {useBelongings(id)?.usualKit.map(({ item, quantity, missing }) => (
            <li key={item.id}>
              <span>
                {item.name} {missing > 0 && <span className="tag">{missing} wanting</span>}
              </span>
              <LiveInput
                aria-label={`How many ${item.name}`}
                value={String(quantity)}
                onCommit={(typed) => setCount(item.id, typed)}
              />
              <Button
                look="icon"
                aria-label={`Leave out ${item.name}`}
                onClick={() => attempt(setCount(item.id, ''))}
              >
                <X />
              </Button>
            </li>
          ))}
        </ul>
      </div>
      <Form
        className="row"
        resets
        onSubmit={(typed) => send.roster.setUsual.mutate({ id, thing: typedThing(typed) })}
      >
        <ThingPicker label="Thing" placeholder="Long sword" />
        <Button type="submit">Add</Button>
      </Form>
    </PlainDialog>
  );
}

function UsualKit({ character, kit }: { character: Named; kit: Owned['usualKit'] }): ReactNode {
  const wanting = kit.filter(({ missing }) => missing > 0);
  return (
    <Section
      title="Usual kit"
      action={
        <Button
          look="button small"
          aria-label="Set the usual kit"
          onClick={() => openDialog(<UsualKitDialog id={character.id} name={character.name} />)}
        >
          Set
        </Button>
      }
    >
      {wanting.length === 0 ? (
        <p className="muted">
          {kit.length > 0 ? 'Nothing is wanting.' : 'None yet. It follows what is issued.'}
        </p>
      ) : (
        <p>
          Lacks{' '}
          {wanting
            .map(
              ({ item, missing, damaged }) =>
                nameThing({ ...item, quantity: missing }) + (damaged > 0 ? ' (damaged)' : ''),
            )
            .join(', ')}
          .{' '}
          <Button look="link" onClick={() => go({ screen: 'armory', tab: 'restock' })}>
            Restock
          </Button>
        </p>
      )}
    </Section>
  );
}

function HoldingRow({ sheet, holding }: { sheet: Sheet; holding: Owned['quarters'][number] }): ReactNode {
  const { id, status } = sheet.character;
  const { item, itemId, quantity, condition, ownerId, owner, holder, place, awayOn } = holding;
  const take = (to?: 'quarters') => (): unknown => {
    const action: Inputs['armory']['act']['action'] = { kind: 'issue', characterId: id, place: to };
    return attempt(send.armory.act.mutate({ action, stacks: [holding] }));
  };
  const inReach = status === 'active' && !awayOn;
  return (
    <li>
      <span>
        {stackName(item, quantity)} {condition === 'damaged' && <span className="tag">damaged</span>}
      </span>
      <small>{place !== 'quarters' ? holder : ownerId !== id && `${owner ?? 'the covenant'}'s`}</small>
      <MenuButton
        label={`${item}, ${holder}: actions`}
        icon={<Ellipsis />}
        entries={[
          inReach && !sheet.awayOn && ['Carry it', take()],
          inReach && place !== 'quarters' && ['Put in quarters', take('quarters')],
          !awayOn && [
            'Move, hand on, write off…',
            () => openDialog(<StockActionDialog itemIds={[itemId]} only={holding} />),
          ],
          ['Show where it is', () => go({ screen: 'armory', id: itemId })],
        ]}
      />
    </li>
  );
}

const QuartersDialog = ({ id, name }: Named): ReactNode => (
  <FormDialog
    title={`${name}'s quarters`}
    submit="Put it there"
    onSubmit={(typed) => send.roster.equip.mutate({ id, thing: typedThing(typed), place: 'quarters' })}
  >
    <div className="row">
      <ThingPicker label="Thing" autoFocus placeholder="Lantern, or a chest, 30 lb" />
    </div>
    <small>It is taken from the stores if they have it, and otherwise acquired.</small>
  </FormDialog>
);

/** The usual kit, the quarters, and what the character owns elsewhere. */
export function Belongings({ sheet }: { sheet: Sheet }): ReactNode {
  const { character } = sheet;
  const { id, name } = character;
  const owned = useBelongings(id);
  if (!owned) return null;
  const active = character.status === 'active';
  const list = (holdings: Owned['quarters']): ReactNode => (
    <div className="thing-list">
      <ul>
        {holdings.map((holding) => (
          <HoldingRow key={holdingKey(holding)} sheet={sheet} holding={holding} />
        ))}
      </ul>
    </div>
  );
  const add = active && (
    <Button look="button small" onClick={() => openDialog(<QuartersDialog id={id} name={name} />)}>
      Put in quarters
    </Button>
  );
  return (
    <>
      {active && <UsualKit character={character} kit={owned.usualKit} />}
      {((active && isPerson(character)) || owned.quarters.length > 0) && (
        <Section title="Quarters" action={add}>
          {owned.quarters.length > 0 ? (
            list(owned.quarters)
          ) : (
            <p className="muted">Nothing. What is here stays at home.</p>
          )}
        </Section>
      )}
      {owned.elsewhere.length > 0 && <Section title="Owns, kept elsewhere">{list(owned.elsewhere)}</Section>}
    </>
  );
}
