import type { ReactNode } from 'react';
import { SEASONS } from '#shared/covenant/calendar.ts';
import { formatMoney, parsePounds } from '#shared/money/money.ts';
import { countOf } from '#shared/treasury/covenfolk.ts';
import { labPoints, standardLabs } from '#shared/treasury/laboratories.ts';
import { costOf } from '#shared/treasury/savings.ts';
import { parseWhole } from '#shared/typed/figures.ts';
import { counted, signed } from '#shared/words.ts';
import { send } from '../api/client.ts';
import { Button } from '../components/Button.tsx';
import { Choice } from '../components/fields.tsx';
import { LiveInput } from '../components/live-fields.tsx';
import { attempt } from '../components/Notices.tsx';
import { openDialog } from '../components/overlays.tsx';
import { Facts, Scrolls, Section } from '../components/Screen.tsx';
import { IncomeDialog, LabDialog, MagicDialog } from './list-dialogs.tsx';
import type { Basis } from './types.ts';

interface ListProps<Row> {
  title: string;
  rows: Row[];
  detail(row: Row): string;
  dialog(row?: Row): ReactNode;
  note: string | false;
}

function List<Row extends { id: number; name: string }>({
  title,
  rows,
  detail,
  dialog,
  note,
}: ListProps<Row>): ReactNode {
  return (
    <Section
      title={title}
      action={
        <Button look="button small" aria-label={`Add to ${title}`} onClick={() => openDialog(dialog())}>
          Add
        </Button>
      }
    >
      <ul className="thing-list">
        {rows.map((row) => (
          <li key={row.id}>
            <span>
              <Button look="link" onClick={() => openDialog(dialog(row))}>
                {row.name}
              </Button>
            </span>
            {detail(row)}
          </li>
        ))}
      </ul>
      {note && <p className="muted">{note}</p>}
    </Section>
  );
}

function Terms({ terms }: Pick<Basis, 'terms'>): ReactNode {
  const field = (label: string, key: keyof Basis['terms'], money = false): [string, ReactNode] => [
    label,
    <LiveInput
      key={key}
      aria-label={label}
      value={money ? formatMoney(terms[key]) : String(terms[key])}
      onCommit={(typed) =>
        send.treasury.changeTerms.mutate({
          [key]: money ? parsePounds(typed || '0') : parseWhole(label, typed || '0'),
        })
      }
    />,
  ];
  return (
    <Section title="Other costs">
      <div className="row">
        <Choice
          label="The covenant is in its"
          value={terms.age}
          onChange={({ target }) => attempt(send.treasury.changeTerms.mutate({ age: Number(target.value) }))}
          options={SEASONS.map((name, index) => [index, name])}
        />
      </div>
      <Facts
        facts={[
          field('Minor Boons of building', 'minorBoons'),
          field('Major Boons of building', 'majorBoons'),
          field('Pence paid daily to soldiers', 'dailyPay'),
          field('Tithes, a year', 'tithes', true),
          field('Inflation, a year', 'inflation', true),
        ]}
      />
    </Section>
  );
}

/** What the accounts follow from, besides the covenfolk. */
export function Means({ basis: { incomes, labs, magic, folk, terms } }: { basis: Basis }): ReactNode {
  const standard = standardLabs(labs, countOf(folk, 'magus'));
  return (
    <Scrolls label="Income and costs" className="scrolls columns means">
      <List
        title="Income"
        rows={incomes}
        detail={({ pence }) => formatMoney(pence)}
        dialog={(income) => <IncomeDialog income={income} />}
        note={incomes.length === 0 && 'None is entered.'}
      />
      <List
        title="Laboratories"
        rows={labs}
        detail={(lab) => `Upkeep ${signed(lab.upkeep)}, ${counted(labPoints(lab), 'point')}`}
        dialog={(lab) => <LabDialog lab={lab} />}
        note={standard > 0 && `${counted(standard, 'magus has', 'magi have')} a standard one, of 10 points.`}
      />
      <Terms terms={terms} />
      <List
        title="Savings by magic"
        rows={magic}
        detail={(one) =>
          one.kind === 'servants'
            ? counted(one.amount, 'servant')
            : `${counted(one.amount, 'magnitude')}, ${costOf(one) ?? 'saving nothing'}`
        }
        dialog={(one) => <MagicDialog magic={one} />}
        note={magic.length === 0 && "A device saves £1 a magnitude within a craft's limit, and a ritual £5."}
      />
    </Scrolls>
  );
}
