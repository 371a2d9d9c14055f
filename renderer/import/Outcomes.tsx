import { type ReactNode, useState } from 'react';
import { Button } from '../components/Button.tsx';
import { Tick } from '../components/fields.tsx';
import { Sentences } from '../components/Screen.tsx';
import { Corrections } from './Corrections.tsx';
import { HoldingCorrections } from './HoldingCorrections.tsx';
import type { Report, ReviewProps } from './review.ts';

export const PAGE = 100;

interface Row extends Omit<Report['results'][number], 'action'> {
  action: string;
  person?: Report['people'][number];
}

/** People keep their places, whether they come in, are looted or cannot be read. */
function rowsOf({ results, people }: Report): Row[] {
  const firstOf = new Map(results.toReversed().map((result) => [result.name, result]));
  const placed = new Set<unknown>();
  const persons = people.flatMap((person): Row[] => {
    const { name, loot, wanting } = person;
    if (loot) return [{ name, person, action: 'loot', details: ['Does not join the roster'], doubts: [] }];
    if (wanting) return [{ name, person, action: 'not read', details: [], doubts: [] }];
    const result = firstOf.get(name);
    placed.add(result);
    return result ? [{ ...result, person }] : [];
  });
  const rows = [...persons, ...results.filter((result) => !placed.has(result))];
  // In a long list, what needs a look comes first.
  const needsALook = ({ doubts, person }: Row): number =>
    Number(doubts.length > 0 || Boolean(person?.wanting ?? person?.loot));
  return rows.length > PAGE ? rows.sort((a, b) => needsALook(b) - needsALook(a)) : rows;
}

export function Outcomes({ report, choices, choose }: ReviewProps): ReactNode {
  const [shown, setShown] = useState(PAGE);
  const { leaveOut = [] } = choices;
  const rows = rowsOf(report);
  const holdings = new Map(report.correctable.map((holding) => [holding.key, holding]));
  return (
    <>
      <ul className="outcomes" aria-label="What will be imported">
        {[...rows.slice(0, shown).entries()].map(
          ([index, { name, key, action, details, doubts, person }]) => {
            const staysOut = Boolean(person?.wanting ?? person?.loot);
            const [holding, leftOutAs] = [holdings.get(key ?? ''), key ?? name];
            return (
              <li key={person?.key ?? key ?? `${name} ${index}`}>
                <Tick
                  checked={!leaveOut.includes(leftOutAs) && !staysOut}
                  disabled={report.restores || staysOut}
                  onChange={({ target }) =>
                    choose({
                      leaveOut: target.checked
                        ? leaveOut.filter((one) => one !== leftOutAs)
                        : [...leaveOut, leftOutAs],
                    })
                  }
                >
                  <span className="name">{name}</span>
                </Tick>
                <span className="tag">{action}</span>
                <div>
                  <small>{[...(holding?.contents ?? []), ...details].join(' · ')}</small>
                  <Sentences className="doubts" lines={doubts} />
                </div>
                {holding && <HoldingCorrections shownAs={name} {...{ holding, choices, choose }} />}
                {person && <Corrections person={person} choices={choices} choose={choose} />}
              </li>
            );
          },
        )}
      </ul>
      {rows.length > shown && (
        <Button onClick={() => setShown(shown + PAGE * 3)}>Show more of the {rows.length}</Button>
      )}
    </>
  );
}
