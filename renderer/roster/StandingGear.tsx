import { useQuery } from '@tanstack/react-query';
import { Ellipsis } from 'lucide-react';
import type { ReactNode } from 'react';
import { isPerson, STANDING_PLACES, type StandingPlace } from '#shared/characters/character.ts';
import { describeLoad, nameThing } from '#shared/expedition/thing.ts';
import { api, send } from '../api/client.ts';
import type { Inputs } from '../api/types.ts';
import { KitButtons } from '../armory/KitButtons.tsx';
import { StockActionDialog } from '../armory/StockActionDialog.tsx';
import { Button, MenuButton, type MenuEntry } from '../components/Button.tsx';
import { FormDialog } from '../components/Dialogs.tsx';
import { Choice, Tick } from '../components/fields.tsx';
import { attempt } from '../components/Notices.tsx';
import { openDialog } from '../components/overlays.tsx';
import { go } from '../components/route.ts';
import { Section } from '../components/Screen.tsx';
import { ThingPicker, typedThing } from '../components/ThingPicker.tsx';
import type { Sheet } from './sheet.ts';

const TITLES: Record<StandingPlace, string> = {
  worn: 'Arms, armor and worn',
  tools: 'Skill tools',
  pouch: 'Personal acquisitions',
};

function EquipDialog({ character }: Pick<Sheet, 'character'>): ReactNode {
  const { id } = character;
  return (
    <FormDialog
      title={`Gear for ${character.name}`}
      submit="Add"
      onSubmit={(typed) =>
        send.roster.equip.mutate({
          id,
          thing: typedThing(typed),
          place: typed.text('place') as StandingPlace,
          madeNew: typed.ticked('new'),
        })
      }
    >
      <div className="row">
        <ThingPicker label="Thing" autoFocus placeholder="Long sword, or a lute, 4 lb" />
      </div>
      <Choice label="Kept as" name="place" options={Object.entries(TITLES)} />
      <Tick name="new">
        Have it made new, even if the stores have one. A new bow is rated to {character.name}.
      </Tick>
      <KitButtons label="Or issue a kit:" choose={(kitId) => send.roster.issueKit.mutate({ id, kitId })} />
    </FormDialog>
  );
}

function GearRow({
  sheet,
  thing,
  storeId,
}: {
  sheet: Sheet;
  thing: Sheet['things'][number];
  storeId?: number;
}): ReactNode {
  const { id } = sheet.character;
  const act = (action: Inputs['armory']['act']['action']) => () =>
    attempt(send.armory.act.mutate({ action, stacks: [thing] }));
  const atHome: MenuEntry[] = [
    storeId !== undefined && ['Take back to the stores', act({ kind: 'move', storeId })],
    ...STANDING_PLACES.map(
      (place): MenuEntry =>
        place !== thing.place && [
          `Move to ${TITLES[place].toLowerCase()}`,
          act({ kind: 'issue', characterId: id, place }),
        ],
    ),
    isPerson(sheet.character) && [
      'Leave in quarters',
      act({ kind: 'issue', characterId: id, place: 'quarters' }),
    ],
    [
      'Hand on, damage, write off…',
      () => openDialog(<StockActionDialog itemIds={[thing.itemId]} only={thing} />),
    ],
  ];
  return (
    <li>
      <span>
        {nameThing(thing)} {thing.condition === 'damaged' && <span className="tag">damaged</span>}{' '}
        {thing.ownerId === id && thing.place !== 'pouch' && <span className="tag">own</span>}
      </span>
      <small>{describeLoad(thing)}</small>
      <MenuButton
        label={`${thing.name}: actions`}
        icon={<Ellipsis />}
        entries={[
          ...(sheet.awayOn ? [] : atHome),
          ['Show in the armory', () => go({ screen: 'armory', id: thing.itemId })],
        ]}
      />
    </li>
  );
}

export function StandingGear({ sheet }: { sheet: Sheet }): ReactNode {
  const { character, things, awayOn } = sheet;
  const storeId = useQuery(api.armory.stores.queryOptions()).data?.find(({ kind }) => kind === 'store')?.id;
  const add = character.status === 'active' && !awayOn && (
    <Button look="button small" onClick={() => openDialog(<EquipDialog character={character} />)}>
      Add gear
    </Button>
  );
  return (
    <Section title="Standing gear" action={add}>
      {things.length === 0 && <p className="muted">None. What is added here goes on every expedition.</p>}
      {STANDING_PLACES.filter((place) => things.some((thing) => thing.place === place)).map((place) => (
        <div key={place} className="thing-list">
          <h3>{TITLES[place]}</h3>
          <ul>
            {things
              .filter((thing) => thing.place === place)
              .map((thing) => (
                <GearRow
                  key={`${thing.itemId} ${thing.condition} ${thing.ownerId}`}
                  sheet={sheet}
                  thing={thing}
                  storeId={storeId}
                />
              ))}
          </ul>
        </div>
      ))}
    </Section>
  );
}
