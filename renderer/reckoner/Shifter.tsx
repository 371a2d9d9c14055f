import { type ReactNode, useState } from 'react';
import { bodyLoad, weightRange } from '#shared/load/bodies.ts';
import type { Bearer } from '#shared/load/encumbrance.ts';
import type { Effort } from '#shared/load/limits.ts';
import { INDIVIDUAL_OF_STONE, MATERIALS, type Material, weightOfVolume } from '#shared/load/materials.ts';
import { AIDS, type Attempt, aidsNeeded, type Hand, helpersNeeded, outcomeOf } from '#shared/load/teams.ts';
import { formatLoad, formatPounds, fromPounds } from '#shared/load/weight.ts';
import { Refusal } from '#shared/refusal.ts';
import type { KnownTotal } from '#shared/total.ts';
import { parseAmount, parseScore, parseWithin } from '#shared/typed/figures.ts';
import { capitalized, counted, signed } from '#shared/words.ts';
import { Choice, Field, Tick, wordOptions } from '../components/fields.tsx';
import { Switch } from '../components/Screen.tsx';
import { useNarrowed } from '../components/use-narrowed.tsx';
import { reckon } from './reckon.tsx';
import './reckoner.css';

type Helper = Hand & { id: number; name: string };

const START = { what: 'stone', amount: String(INDIVIDUAL_OF_STONE), others: '0', strength: '+2' };

function weightOf(what: string, amount: string): KnownTotal {
  if (what === 'pounds')
    return { value: fromPounds(parseAmount(amount)), working: formatPounds(fromPounds(parseAmount(amount))) };
  if (what !== 'creature') return weightOfVolume(what as Material, parseAmount(amount));
  const size = parseWithin('Size', amount, -10, 15);
  const [{ least, most }, value] = [weightRange(size), bodyLoad(size)];
  return {
    value,
    working: `Size ${signed(size)} weighs ${formatPounds(least)} to ${formatPounds(most)}; as a body, Load ${formatLoad(value)}, ${formatPounds(value)}`,
  };
}

function Answer({ attempt, helper }: { attempt: Attempt; helper: Bearer }): ReactNode {
  const { limit, enough, shortBy } = outcomeOf(attempt);
  const [more, aids, aid] = [helpersNeeded(attempt, helper), aidsNeeded(attempt), AIDS[attempt.effort]];
  const like = `of Strength ${signed(helper.strength)}`;
  const nobody = attempt.bearers.length === 0;
  const takes = more
    ? `It takes ${more.value} ${nobody ? '' : 'more '}${like}.`
    : `No number ${like} would do.`;
  if (nobody && !enough)
    return (
      <div className="answer" role="status">
        <strong>{takes}</strong>
        <small>{more?.working}. Tick who helps to try them instead.</small>
      </div>
    );
  return (
    <div className="answer" role="status">
      <strong>
        {enough ? `Yes, they can ${attempt.effort} it.` : `No: ${formatPounds(shortBy)} too heavy.`}
      </strong>
      {!enough && aid && aids !== null && <p>With {counted(aids, aid)} they could.</p>}
      {!enough && <p>{takes}</p>}
      <small>
        {capitalized(limit.working)}.{!enough && more && ` With those more: ${more.working}.`}
      </small>
    </div>
  );
}

interface Props {
  hands: Helper[];
  /** Who is ticked at first. */
  present?: number[];
  aids?: Partial<Record<Effort, number>>;
}

/** Whether these can carry, lift or drag it. It starts as the book's block of stone. */
export function Shifter({ hands, present = [], aids: toHand = {} }: Props): ReactNode {
  const [typed, setTyped] = useState(START);
  const [effort, setEffort] = useState<Effort>('drag');
  const [aids, setAids] = useState<Partial<Record<Effort, string | number>>>(toHand);
  const [helping, setHelping] = useState<ReadonlySet<number>>(new Set(present));
  const bind = (
    key: keyof typeof START,
  ): { value: string; onChange(event: { target: { value: string } }): void } => ({
    value: typed[key],
    onChange: ({ target }) => setTyped({ ...typed, [key]: target.value }),
  });
  const aid = AIDS[effort];
  const [shown, filter] = useNarrowed(hands, helping);
  return (
    <div className="stack">
      <div className="row">
        <Choice
          label="The thing"
          value={typed.what}
          onChange={({ target: { value } }) =>
            setTyped({ ...typed, what: value, amount: value === 'creature' ? '0' : typed.amount })
          }
          options={[...wordOptions(MATERIALS), ['creature', 'A creature'], ['pounds', 'A known weight']]}
        />
        <Field
          label={{ creature: 'Size', pounds: 'Weight in pounds' }[typed.what] ?? 'Cubic feet'}
          {...bind('amount')}
        />
        <Switch
          label="Effort"
          current={effort}
          onChoose={setEffort}
          choices={[
            ['carry', 'Carry'],
            ['lift', 'Lift'],
            ['drag', 'Drag'],
          ]}
        />
      </div>
      <div className="row">
        {aid && (
          <Field
            label={`${capitalized(aid)}s`}
            value={aids[effort] ?? 0}
            onChange={({ target }) => setAids({ ...aids, [effort]: target.value })}
          />
        )}
        <Field label="Other helpers" {...bind('others')} />
        <Field label="Their Strength" {...bind('strength')} />
      </div>
      {reckon(() => {
        const weight = weightOf(typed.what, typed.amount);
        if (weight.value === 0) throw new Refusal('Type an amount above 0.');
        const helper = {
          strength: parseScore('Their Strength', typed.strength),
          fourFooted: false,
          greatBearer: false,
        };
        const others = new Array<Bearer>(parseWithin('The number of helpers', typed.others, 0, 1000)).fill(
          helper,
        );
        const attempt = {
          effort,
          weight: weight.value,
          bearers: [...hands.filter(({ id }) => helping.has(id)), ...others],
          aids: parseWithin('The number of aids', String(aids[effort] ?? 0), 0, 1000),
        };
        return (
          <>
            <p>{weight.working}</p>
            <Answer attempt={attempt} helper={helper} />
          </>
        );
      })}
      {filter}
      <fieldset className="hands" aria-label="Who helps">
        {shown.map(({ id, name, strength }) => (
          <Tick
            key={id}
            checked={helping.has(id)}
            onChange={() => setHelping(helping.symmetricDifference(new Set([id])))}
          >
            {name} <small>{signed(strength)}</small>
          </Tick>
        ))}
      </fieldset>
    </div>
  );
}
