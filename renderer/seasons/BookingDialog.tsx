import { type ReactNode, useState } from 'react';
import { formatDate, type GameDate } from '#shared/covenant/calendar.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Activity } from '#shared/seasons/activities.ts';
import { parseWhole } from '#shared/typed/figures.ts';
import { requireArt } from '#shared/vis/typed.ts';
import { send } from '../api/client.ts';
import type { Outputs } from '../api/types.ts';
import { FormDialog } from '../components/Dialogs.tsx';
import type { FormValues } from '../components/Form.tsx';
import { Tick } from '../components/fields.tsx';
import { Sentences, Switch } from '../components/Screen.tsx';
import {
  BookToCopy,
  ExtractFields,
  OtherFields,
  ReadFields,
  StudyFields,
  TravelFields,
} from './activity-fields.tsx';
import { typedOrder } from './CopyDialog.tsx';

export type GridRow = Outputs['seasons']['grid'][number];
export type GridCell = GridRow['cells'][number];

const KINDS = [
  ['read', 'Reads', ReadFields],
  ['copy', 'Copies', BookToCopy],
  ['study', 'Studies vis', StudyFields],
  ['extract', 'Extracts', ExtractFields],
  ['travel', 'Travels', TravelFields],
  ['mend', 'Mends', null],
  ['other', 'Other', OtherFields],
  ['free', 'Free', null],
] as const;
type Kind = (typeof KINDS)[number][0];

function typedActivity(kind: Exclude<Kind, 'copy'>, typed: FormValues): Activity | null {
  const whose = typed.text('whose') === 'covenant' ? 'covenant' : 'own';
  switch (kind) {
    case 'read': {
      const [, itemId, work] = /^(\d+) (.+)$/.exec(typed.text('text')) ?? [];
      if (!work) throw new Refusal('Add a book to the library first.');
      return { kind, itemId: Number(itemId), work };
    }
    case 'study':
      return { kind, art: requireArt(typed.text('art')), whose };
    case 'extract':
      return { kind, whose };
    case 'travel':
    case 'other':
      return { kind, words: typed.text('words') };
    case 'mend':
      return { kind };
    case 'free':
      return null;
  }
}

export function BookingDialog({
  row,
  date,
  cell,
}: {
  row: GridRow;
  date: GameDate;
  cell: GridCell | undefined;
}): ReactNode {
  const [characterId, booked] = [row.id, cell?.activity ?? null];
  const [kind, setKind] = useState<Kind>(booked?.kind ?? (row.role === 'magus' ? 'read' : 'other'));
  const Fields = KINDS.find(([one]) => one === kind)?.[2];
  const clashes = booked?.kind === kind ? (cell?.clashes ?? []) : [];

  async function save(typed: FormValues): Promise<unknown> {
    if (kind === 'copy') {
      const itemId = typed.id('itemId');
      if (!itemId) throw new Refusal('Add a book to the library first.');
      return send.seasons.startCopy.mutate(typedOrder(typed, { characterId, itemId, from: date }));
    }
    const labTotal = typed.text('labTotal').trim();
    return send.seasons.book.mutate({
      characterId,
      date,
      activity: typedActivity(kind, typed),
      overruled: typed.ticked('overruled'),
      labTotal: labTotal ? parseWhole('A Lab Total', labTotal) : undefined,
    });
  }

  return (
    <FormDialog title={`${row.name}, ${formatDate(date)}`} submit="Save" onSubmit={save}>
      <div className="activities">
        <Switch
          label="Activity"
          current={kind}
          onChoose={setKind}
          choices={KINDS.filter(
            ([one]) => row.role === 'magus' || (one !== 'study' && one !== 'extract'),
          ).map(([one, label]) => [one, label] as const)}
        />
      </div>
      {Fields && <Fields characterId={characterId} date={date} booked={booked} />}
      <Sentences lines={clashes} className="warnings" />
      {clashes.length > 0 && (
        <Tick name="overruled" defaultChecked={cell?.overruled}>
          Overrule, and let it go ahead
        </Tick>
      )}
      {!booked && cell?.text && (
        <p className="muted">
          Left free, it is filled in: {cell.text}. {cell.clashes.join(' ')}
        </p>
      )}
    </FormDialog>
  );
}
