import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { sum } from '#shared/collections.ts';
import { TEXT_TYPES } from '#shared/magic/facts.ts';
import { counted } from '#shared/words.ts';
import { api } from '../api/client.ts';
import type { Outputs } from '../api/types.ts';
import { Button, MenuButton } from '../components/Button.tsx';
import { Loaded } from '../components/Loaded.tsx';
import { openDialog } from '../components/overlays.tsx';
import { go } from '../components/route.ts';
import { Screen, Scrolls, Switch } from '../components/Screen.tsx';
import { ImportDialog } from '../import/ImportDialog.tsx';
import { LoanList } from '../loans/LoanList.tsx';
import { print } from '../printing/PrintDialog.tsx';
import { TextTable } from './TextTable.tsx';
import { VolumeDialog } from './VolumeDialog.tsx';
import { VolumePanel } from './VolumePanel.tsx';
import './library.css';

type Volumes = Outputs['library']['list']['volumes'];

const PLURALS = {
  summa: 'summae',
  tractatus: 'tractatus',
  'lab text': 'lab texts',
  'casting tablet': 'casting tablets',
};

const describeTexts = (volumes: Volumes): string =>
  TEXT_TYPES.flatMap((type) => {
    const count = sum(volumes, ({ texts }) => sum(texts, (text) => Number(text.type === type)));
    return count > 0 ? counted(count, type, PLURALS[type]) : [];
  }).join(' · ') || counted(volumes.length, 'book');

export function LibraryScreen({ id, tab = 'texts' }: { id?: number; tab?: 'texts' | 'loans' }): ReactNode {
  const library = useQuery(api.library.list.queryOptions(undefined, { structuralSharing: false }));
  const { data: loans = [] } = useQuery(api.loans.list.queryOptions());
  const { volumes, storeId } = library.data ?? {};
  const open = volumes?.some((volume) => volume.id === id) ? id : undefined;
  const add = (borrowed: boolean): void => openDialog(<VolumeDialog borrowed={borrowed} storeId={storeId} />);
  return (
    <Screen
      title="Library"
      className="library"
      subtitle={volumes ? describeTexts(volumes) : '…'}
      actions={
        <>
          <Switch
            label="Part of the library"
            choices={[
              ['texts', 'Texts'],
              ['loans', loans.length > 0 ? `Loans (${loans.length})` : 'Loans'],
            ]}
            current={tab}
            onChoose={(chosen) => go({ screen: 'library', tab: chosen })}
          />
          <MenuButton
            label="More"
            entries={[
              ['Borrow a book…', () => add(true)],
              ['Print the catalogue…', () => print({ kind: 'catalogue' })],
              ["The steward's report…", () => print({ kind: 'report' })],
              ['Import…', () => openDialog(<ImportDialog />)],
            ]}
          />
          <Button look="button primary" onClick={() => add(false)}>
            Add a book
          </Button>
        </>
      }
      aside={open !== undefined && ['Book', <VolumePanel key="book" id={open} />]}
    >
      {tab === 'loans' ? (
        <Scrolls label="Loans" className="scrolls loans">
          <LoanList loans={loans} named />
          {loans.length === 0 && (
            <p className="empty">Nothing is lent or borrowed. Open a book to lend it.</p>
          )}
        </Scrolls>
      ) : (
        <Loaded query={library}>
          {(data) =>
            data.volumes.length > 0 ? (
              <TextTable {...data} currentId={open} />
            ) : (
              <div className="empty">
                <h2>The shelves are bare</h2>
                <p>Add a book, or paste a library from a published covenant or a spreadsheet.</p>
                <Button onClick={() => openDialog(<ImportDialog />)}>Paste a library</Button>
              </div>
            )
          }
        </Loaded>
      )}
    </Screen>
  );
}
