import { type ChangeEvent, type KeyboardEvent, type ReactNode, useState } from 'react';
import { type HomecomingRow, type HomecomingSection, nameRow } from '#shared/expedition/homecoming.ts';
import { parseWhole } from '#shared/typed/figures.ts';
import { capitalized, counted, formatNumber, listed, stackName } from '#shared/words.ts';
import type { Inputs } from '../api/types.ts';
import type { FormValues } from '../components/Form.tsx';
import { useNarrowed } from '../components/use-narrowed.tsx';

const FATES = ['used', 'lost', 'damaged', 'kept'] as const;

type Change = ChangeEvent<HTMLInputElement>;
type Keepers = readonly { id: number; name: string }[];

/** Enter goes down a column, as in a spreadsheet, and does not bring the party home half marked. */
function stepDown(event: KeyboardEvent<HTMLInputElement>): void {
  if (event.key !== 'Enter') return;
  event.preventDefault();
  const cell = event.currentTarget.closest('td');
  cell?.parentElement?.nextElementSibling?.children[cell.cellIndex]?.querySelector('input')?.focus();
}

function ExceptionRow({
  row,
  keepers,
  onMark,
}: {
  row: HomecomingRow;
  keepers: Keepers;
  onMark(): void;
}): ReactNode {
  const [keeping, setKeeping] = useState(false);
  const [typedUse, setTypedUse] = useState<string | null>(null);
  const what = nameRow(row);
  const own = {
    // It follows the days away, until the storyguide types another figure.
    used: {
      value: typedUse ?? (row.likelyUsed || ''),
      onChange: ({ target }: Change) => setTypedUse(target.value),
    },
    lost: {},
    damaged: { disabled: row.condition === 'damaged' },
    kept: { onChange: ({ target }: Change) => setKeeping(target.value !== '') },
  };
  return (
    <tr onInput={onMark}>
      <th scope="row">
        {what}
        <input type="hidden" name="row" value={row.key} />
      </th>
      <td className="number">{formatNumber(row.quantity)}</td>
      {FATES.map((fate) => (
        <td key={fate} className="number">
          <input
            name={`${fate} ${row.key}`}
            aria-label={`${what}: ${fate}`}
            onKeyDown={stepDown}
            {...own[fate]}
          />
        </td>
      ))}
      <td>
        {keeping && (
          <select name={`keeper ${row.key}`} aria-label={`${what}: kept by`}>
            <option value="">by whom?</option>
            {keepers.map(({ id, name }) => (
              <option key={id} value={id}>
                by {name}
              </option>
            ))}
          </select>
        )}
      </td>
    </tr>
  );
}

interface Props {
  rows: HomecomingRow[];
  keepers: Keepers;
}

/** One line, which opens to its rows. */
function Folded({ title, about, rows, keepers }: Props & { title: string; about?: string }): ReactNode {
  const [marked, setMarked] = useState<ReadonlySet<number>>(new Set());
  const [shown, filter] = useNarrowed(
    rows.map((row, id) => ({ id, name: nameRow(row), row })),
    marked,
  );
  if (rows.length === 0) return null;
  return (
    <details>
      <summary>
        {title}{' '}
        <small>
          {marked.size > 0 ? `${counted(marked.size, 'exception')} marked` : (about ?? 'all back')}
        </small>
      </summary>
      {filter}
      <table className="plain exceptions" aria-label={title}>
        <thead>
          <tr>
            <th>Thing</th>
            {['out', ...FATES].map((fate) => (
              <th key={fate} className="number">
                {capitalized(fate)}
              </th>
            ))}
            <td className="keeper" />
          </tr>
        </thead>
        <tbody>
          {shown.map(({ id, row }) => (
            <ExceptionRow
              key={row.key}
              row={row}
              keepers={keepers}
              onMark={() => setMarked(new Set(marked).add(id))}
            />
          ))}
        </tbody>
      </table>
    </details>
  );
}

export function HomecomingGear({ rows, keepers, packs }: Props & { packs: number }): ReactNode {
  const of = (section: HomecomingSection): Props => ({
    keepers,
    rows: rows.filter((row) => row.section === section),
  });
  const eaten = rows
    .filter(({ likelyUsed }) => likelyUsed > 0)
    .map(({ name, likelyUsed }) => stackName(name, likelyUsed));
  return (
    <div className="folded-gear">
      <Folded
        title="Provisions"
        about={eaten.length > 0 ? `${listed(eaten)} used` : undefined}
        {...of('provisions')}
      />
      <Folded title={counted(packs, 'pack')} {...of('packs')} />
      <Folded title="Shared gear" {...of('shared')} />
      <Folded title="Arms, armor and other standing gear" {...of('standing')} />
    </div>
  );
}

export function typedExceptions(
  typed: FormValues,
  rows: readonly HomecomingRow[],
): Inputs['expeditions']['comeHome']['exceptions'] {
  const shown = new Set(typed.texts('row'));
  return rows
    .filter(({ key }) => shown.has(key))
    .map((row) => {
      const { key } = row;
      const [used, lost, damaged, kept] = FATES.map((fate) =>
        parseWhole(`${nameRow(row)}, ${fate},`, typed.text(`${fate} ${key}`).trim() || '0'),
      );
      return { key, used, lost, damaged, kept, keeperId: typed.id(`keeper ${key}`) ?? undefined };
    })
    .filter((exception) => FATES.some((fate) => exception[fate] !== 0));
}
