import type { ReactNode } from 'react';
import { describePace, formatMiles } from '#shared/tasks/travel.ts';
import { capitalized, listed } from '#shared/words.ts';
import type { Inputs, Outputs } from '../api/types.ts';
import { Tick } from '../components/fields.tsx';
import { Sentences, Switch } from '../components/Screen.tsx';

export type Choices = Pick<Inputs['road']['record'], 'heavy' | 'measures'>;

interface Props {
  proposal: Outputs['road']['propose'];
  choices: Choices;
  onChoose(choices: Choices): void;
}

function Heavy({ proposal: { heavy }, choices, onChoose }: Props): ReactNode {
  if (!heavy) return null;
  const { things, can, effort, hands } = heavy;
  return (
    <div className="heavy">
      <p>
        <b>Too heavy for one:</b> {things}
        {effort && `, ${effort === 'drag' ? 'dragged' : 'carried'} by ${listed(hands)}`}.
        {can.length === 0 && ' Those with free hands can neither carry nor drag it.'}
      </p>
      {can.length > 0 && (
        <Switch
          label="How it goes"
          current={effort ?? 'leave'}
          onChoose={(way) => onChoose({ ...choices, heavy: way })}
          choices={[...can, 'leave' as const].map((way) => [way, capitalized(way)])}
        />
      )}
    </div>
  );
}

export function Proposal(props: Props): ReactNode {
  const { proposal, choices, onChoose } = props;
  const { handOvers, packs, left, changes, pace, free, heavy, offers, warnings } = proposal;
  const { measures = [] } = choices;
  return (
    <div className="answer proposal" role="status">
      {free && !heavy && (
        <p>
          <b>At no cost:</b> {free}.
        </p>
      )}
      <Heavy {...props} />
      <p>
        <b>Encumbrance:</b>{' '}
        {changes.length > 0
          ? changes.map(({ name, from, to }) => `${name} ${from} → ${to}`).join(', ')
          : "nobody's changes"}
        .
      </p>
      {pace && (
        <p>
          <b>Pace:</b> {formatMiles(pace.from)} → {describePace(pace.to)}.
        </p>
      )}
      {left.length > 0 && (
        <p>
          <b>Stays in a cache:</b> {left.join('; ')}.
        </p>
      )}
      {offers.map(({ measure, question }) => (
        <Tick
          key={measure}
          checked={measures.includes(measure)}
          onChange={() =>
            onChoose({ ...choices, measures: [...new Set(measures).symmetricDifference(new Set([measure]))] })
          }
        >
          {question}
        </Tick>
      ))}
      <Sentences className="warnings" lines={warnings} />
      <Sentences
        className="hand-overs"
        lines={handOvers.length > 0 || packs ? handOvers : ['Nothing changes hands']}
      />
      {packs && (
        <details>
          <summary>{packs.summary}</summary>
          <Sentences className="hand-overs" lines={packs.handOvers} />
        </details>
      )}
    </div>
  );
}
