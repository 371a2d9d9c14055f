import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { sum } from '#shared/collections.ts';
import { formatDate } from '#shared/covenant/calendar.ts';
import type { Art } from '#shared/magic/arts.ts';
import { parseWhole, readNumber, unlessEmpty } from '#shared/typed/figures.ts';
import { amountsOf, type Charter } from '#shared/vis/charter.ts';
import { api, send } from '../api/client.ts';
import type { Outputs } from '../api/types.ts';
import { FormDialog } from '../components/Dialogs.tsx';
import { Choice, Field } from '../components/fields.tsx';
import { Loaded } from '../components/Loaded.tsx';
import { Scrolls, Sentences } from '../components/Screen.tsx';
import { typedPawns } from './vis-fields.tsx';

export const RULE_NAMES: Record<Charter['rule'], string> = {
  none: 'No wage',
  wage: 'A fixed wage',
  shares: 'Equal shares',
};

export function CharterDialog({ charter }: { charter: Charter }): ReactNode {
  const [rule, setRule] = useState(charter.rule);
  return (
    <FormDialog
      title="The charter"
      submit="Save"
      onSubmit={(typed) =>
        send.vis.setCharter.mutate({
          rule,
          wage: rule === 'wage' ? typedPawns(typed.text('wage')) : charter.wage,
          kept: rule === 'shares' ? typedPawns(typed.text('kept')) : charter.kept,
          aegisLevel: unlessEmpty(typed.text('aegis'), (text) =>
            parseWhole('The level of the Aegis', text, '20'),
          ),
        })
      }
    >
      <div className="row">
        <Choice
          label="The magi get"
          autoFocus
          value={rule}
          options={Object.entries(RULE_NAMES)}
          onChange={({ target }) => setRule(target.value as Charter['rule'])}
        />
        {rule === 'wage' && (
          <Field
            label="Pawns a year, each"
            name="wage"
            inputMode="numeric"
            defaultValue={charter.wage || ''}
          />
        )}
        {rule === 'shares' && (
          <Field
            label="Pawns the covenant keeps first"
            name="kept"
            inputMode="numeric"
            defaultValue={charter.kept}
          />
        )}
      </div>
      <Field
        label="Level of the Aegis of the Hearth"
        name="aegis"
        inputMode="numeric"
        defaultValue={charter.aegisLevel ?? ''}
      />
      <p className="muted">
        Wages and the Aegis come from the covenant's stores, and never from the reserve.
      </p>
    </FormDialog>
  );
}

function WagesForm({ wages, working, stock, paid }: Outputs['vis']['wages']): ReactNode {
  const [typed, setTyped] = useState<Record<string, string>>({});
  const arts = amountsOf(stock);
  type Wage = (typeof wages)[number];
  const textOf = ({ characterId, pawns }: Wage, art: Art): string =>
    typed[`${characterId} ${art}`] ?? String(pawns[art] ?? '');
  const figureOf = (wage: Wage, art: Art): number => readNumber(textOf(wage, art)) ?? 0;
  const pay = (): Promise<unknown> =>
    send.vis.payWages.mutate({
      wages: wages.map((wage) => ({
        characterId: wage.characterId,
        pawns: Object.fromEntries(arts.map(({ art }) => [art, typedPawns(textOf(wage, art))])),
      })),
    });
  return (
    <FormDialog
      title="Pay the magi's vis"
      wide={wages.length > 4}
      submit={paid === null ? 'Pay' : 'Pay again'}
      onSubmit={pay}
    >
      <Sentences
        className="warnings"
        lines={paid === null ? [] : [`This year's wages were paid in ${formatDate(paid)}.`]}
      />
      <p className="muted">{working.join(' ')}</p>
      <Scrolls label="Wages" className="wages">
        <table className="plain">
          <thead>
            <tr>
              <th>Art</th>
              {wages.map(({ characterId, name }) => (
                <th key={characterId} className="number">
                  {name}
                </th>
              ))}
              <th className="number">Left</th>
            </tr>
          </thead>
          <tbody>
            {arts.map(({ art, pawns }) => (
              <tr key={art}>
                <th scope="row">{art}</th>
                {wages.map((wage) => (
                  <td key={wage.characterId} className="number">
                    <input
                      aria-label={`${art} for ${wage.name}`}
                      inputMode="numeric"
                      value={textOf(wage, art)}
                      onChange={({ target }) =>
                        setTyped({ ...typed, [`${wage.characterId} ${art}`]: target.value })
                      }
                    />
                  </td>
                ))}
                <td className="number">{pawns - sum(wages, (wage) => figureOf(wage, art))}</td>
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">In all</th>
              {wages.map((wage) => (
                <td key={wage.characterId} className="number">
                  {sum(arts, ({ art }) => figureOf(wage, art))}
                </td>
              ))}
              <td />
            </tr>
          </tfoot>
        </table>
      </Scrolls>
    </FormDialog>
  );
}

export function WagesDialog(): ReactNode {
  return (
    <Loaded query={useQuery(api.vis.wages.queryOptions())}>
      {(proposal) => <WagesForm {...proposal} />}
    </Loaded>
  );
}
