import { useQuery } from '@tanstack/react-query';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { indexById } from '#shared/collections.ts';
import { nameThing } from '#shared/expedition/thing.ts';
import { Refusal } from '#shared/refusal.ts';
import { daysFor, wayOf } from '#shared/tasks/journey.ts';
import { describePace } from '#shared/tasks/travel.ts';
import { parseWhole } from '#shared/typed/figures.ts';
import { counted, someOf } from '#shared/words.ts';
import { api, send } from '../api/client.ts';
import type { Inputs } from '../api/types.ts';
import { Button } from '../components/Button.tsx';
import { Figure } from '../components/Figure.tsx';
import { LiveInput, LiveTick } from '../components/live-fields.tsx';
import { attempt } from '../components/Notices.tsx';
import { openDialog } from '../components/overlays.tsx';
import { go } from '../components/route.ts';
import { Facts, Section, Sentences } from '../components/Screen.tsx';
import { parseMiles, parseStay } from '../expeditions/journey-fields.tsx';
import { Advice } from './Advice.tsx';
import { TakeAlongDialog } from './TakeAlongDialog.tsx';
import type { Board } from './use-board.ts';

function Provisions({ terms, manifest: { food, pace, forcedMarch } }: Board): ReactNode {
  const edit = (changes: Inputs['expeditions']['edit']['changes']): Promise<unknown> =>
    send.expeditions.edit.mutate({ id: terms.id, changes });
  const foodDays = Math.min(terms.days, terms.foodDays ?? terms.days);
  const { journey } = terms;
  function setMiles(typed: string): Promise<unknown> {
    const miles = parseMiles(typed);
    return edit({ journey: miles === null ? null : { stay: 0, oneWay: false, ...journey, miles } });
  }
  function setFoodDays(days: number): Promise<unknown> {
    if (days > terms.days)
      throw new Refusal(
        `The trip lasts ${counted(terms.days, 'day')}. To take more food than that, add it as cargo.`,
      );
    return edit({ foodDays: days === terms.days ? null : days });
  }
  return (
    <Section title="Provisions">
      <div className="inline-field wide">
        <Facts
          facts={[
            [
              journey?.oneWay ? 'Miles' : 'Miles each way',
              <LiveInput
                key="miles"
                aria-label="Miles"
                value={String(journey?.miles ?? '')}
                onCommit={setMiles}
              />,
            ],
            journey !== null && [
              'Days there',
              <LiveInput
                key="stay"
                aria-label="Days there"
                value={String(journey.stay)}
                onCommit={(typed) => edit({ journey: { ...journey, stay: parseStay(typed) } })}
              />,
            ],
            [
              'Days',
              <LiveInput
                key="days"
                aria-label="Days"
                value={String(terms.days)}
                onCommit={(typed) => edit({ days: parseWhole('The number of days', typed) })}
              />,
            ],
            [
              `Days of food, for ${food.eaters}`,
              <LiveInput
                key="food"
                aria-label="Days of food"
                value={String(foodDays)}
                onCommit={(typed) => setFoodDays(parseWhole('Days of food', typed))}
              />,
            ],
            [
              'Pace',
              <Figure
                key="pace"
                of="Pace"
                working={[
                  pace.working,
                  ...(journey && pace.value ? daysFor(wayOf(journey), pace.value).working.split('; ') : []),
                ]}
              >
                {describePace(pace.value)}
              </Figure>,
            ],
            forcedMarch.value !== null && [
              'Forced march',
              <Figure
                key="march"
                of="Forced march"
                working={forcedMarch.working}
              >{`${forcedMarch.value} miles`}</Figure>,
            ],
          ]}
        />
      </div>
      <div className="ticks">
        {journey && (
          <LiveTick checked={journey.oneWay} onChange={(oneWay) => edit({ journey: { ...journey, oneWay } })}>
            One way
          </LiveTick>
        )}
        <LiveTick checked={terms.wine} onChange={(wine) => edit({ wine })}>
          Wine
        </LiveTick>
        <LiveTick checked={terms.water} onChange={(water) => edit({ water })}>
          Water
        </LiveTick>
        <LiveTick checked={terms.fodder} onChange={(fodder) => edit({ fodder })}>
          Fodder
        </LiveTick>
      </div>
    </Section>
  );
}

function Cargo({ terms: { id }, cargo }: Board): ReactNode {
  const set = (itemId: number, quantity: number): Promise<unknown> =>
    send.expeditions.orderThing.mutate({ id, itemId, changes: { cargo: quantity } });
  return (
    <Section title="Cargo">
      <ul className="thing-list inline-field">
        {cargo.map(({ itemId, name, quantity, bulk }) => (
          <li key={itemId}>
            <span>
              {name}
              {bulk && ', lb'}
            </span>
            <LiveInput
              aria-label={`Quantity of ${name}`}
              value={String(quantity)}
              onCommit={(typed) => set(itemId, parseWhole('A quantity', typed))}
            />
            <Button look="icon" aria-label={`Leave ${name}`} onClick={() => attempt(set(itemId, 0))}>
              <X />
            </Button>
          </li>
        ))}
      </ul>
    </Section>
  );
}

function Staying({ terms: { id }, staying }: Board): ReactNode {
  const take = (itemId: number): Promise<unknown> =>
    send.expeditions.orderThing.mutate({ id, itemId, changes: { staysHome: false } });
  return (
    <Section title="Left at home">
      <ul className="thing-list">
        {staying.map(({ itemId, name }) => (
          <li key={itemId}>
            <span>{name}</span>
            <Button look="button small" aria-label={`Take ${name}`} onClick={() => attempt(take(itemId))}>
              Take
            </Button>
          </li>
        ))}
      </ul>
    </Section>
  );
}

function Moved({ moved, manifest }: Board): ReactNode {
  const party = indexById(manifest.carriers);
  const lines = moved.map(({ itemId, quantity, fromId, toId }) => {
    const thing = manifest.shared.find((one) => one.itemId === itemId);
    return `${thing && nameThing({ ...thing, quantity })}: ${party.get(fromId)?.name ?? 'one who stays'} → ${party.get(toId)?.name}`;
  });
  return (
    <details>
      <summary>That change moved {counted(lines.length, 'thing')}</summary>
      <Sentences lines={lines} />
    </details>
  );
}

function Rivals({ id }: { id: number }): ReactNode {
  const { data: rivals = [] } = useQuery(api.expeditions.rivals.queryOptions({ id }));
  if (rivals.length === 0) return null;
  return (
    <Section title="Rival claims">
      {rivals.map(({ id: rivalId, name, away, people, things }) => (
        <p key={rivalId}>
          <Button look="link" onClick={() => go({ screen: 'expeditions', id: rivalId })}>
            {name}
          </Button>
          {people.length > 0 && (
            <small className="block">
              {away ? 'Is away with' : 'Also counts on'} {someOf(people)}.
            </small>
          )}
          {things.length > 0 && <small className="block">Too few for both: {things.join(', ')}.</small>}
        </p>
      ))}
    </Section>
  );
}

export function BoardAside(board: Board): ReactNode {
  const {
    terms: { id },
    manifest: { shortages, carriers },
    conflicts,
    cargo,
    staying,
    moved,
  } = board;
  return (
    <>
      <Provisions {...board} />
      <Sentences
        className="warnings"
        lines={[...conflicts, ...carriers.flatMap(({ warnings }) => warnings)].slice(0, 20)}
      />
      {moved.length > 0 && <Moved {...board} />}
      {cargo.length > 0 && <Cargo {...board} />}
      <div>
        <Button look="link" onClick={() => openDialog(<TakeAlongDialog {...board} />)}>
          Take vis or devices…
        </Button>
      </div>
      {staying.length > 0 && <Staying {...board} />}
      <Rivals id={id} />
      <Advice id={id} partySize={carriers.length} />
      {shortages.length > 0 && (
        <Section title="Short in the stores">
          <Button onClick={() => attempt(send.expeditions.acquireMissing.mutate({ id }))}>
            Acquire what is missing
          </Button>
          <Facts facts={shortages.map(({ name, inStock, needed }) => [name, `${inStock} of ${needed}`])} />
        </Section>
      )}
    </>
  );
}
