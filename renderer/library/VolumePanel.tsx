import { useQuery } from '@tanstack/react-query';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { limitPassed, textPoints } from '#shared/build-points/build-points.ts';
import { isPerson } from '#shared/characters/character.ts';
import { formatDate } from '#shared/covenant/calendar.ts';
import { isSpellText, plainTitle } from '#shared/items/magic.ts';
import { languageOf } from '#shared/library/study.ts';
import { textFigures } from '#shared/library/text-words.ts';
import { formatMeasure } from '#shared/load/weight.ts';
import { capitalized, counted, stackName } from '#shared/words.ts';
import { api, send } from '../api/client.ts';
import type { Outputs } from '../api/types.ts';
import { StockActionDialog } from '../armory/StockActionDialog.tsx';
import { Button } from '../components/Button.tsx';
import { Choice, nameOptions } from '../components/fields.tsx';
import { Loaded } from '../components/Loaded.tsx';
import { attempt } from '../components/Notices.tsx';
import { openDialog } from '../components/overlays.tsx';
import { PanelHead } from '../components/PanelHead.tsx';
import { go } from '../components/route.ts';
import { Section } from '../components/Screen.tsx';
import { LoanList } from '../loans/LoanList.tsx';
import { LendDialog } from '../loans/loan-dialogs.tsx';
import { Copies } from '../seasons/Copies.tsx';
import { CopyDialog } from '../seasons/CopyDialog.tsx';
import { VolumeDialog } from './VolumeDialog.tsx';

type Volume = Outputs['library']['volume'];

function Text({ id, text }: { id: number; text: Volume['texts'][number] }): ReactNode {
  const { data: roster = [] } = useQuery(api.roster.names.queryOptions());
  const { work, readers, author } = text;
  const title = text.title || plainTitle(text);
  const mark = (characterId: number, read: boolean): unknown =>
    attempt(send.library.markRead.mutate({ id, work, characterId, read }));
  const unread = roster
    .filter(
      (one) => one.status === 'active' && isPerson(one) && !readers.some((reader) => reader.id === one.id),
    )
    .sort((a, b) => Number(b.role === 'magus') - Number(a.role === 'magus'));
  const limit = limitPassed(text);
  return (
    <li className="stack">
      <div>
        <h3>{title}</h3>
        <p>
          {capitalized(
            [text.title ? plainTitle(text) : isSpellText(text) && text.type, textFigures(text)]
              .filter(Boolean)
              .join(', '),
          )}
        </p>
        <p className="muted">
          {author && `By ${author}, in `}
          {languageOf(text)} · {counted(textPoints(text), 'Build Point')}
          {limit && `, past a new covenant's limit of ${limit}`}
        </p>
      </div>
      {readers.length > 0 && (
        <ul className="thing-list" aria-label={`Who has read ${title}`}>
          {readers.map((reader) => (
            <li key={reader.id}>
              <span>
                Read by {reader.name} <small>{formatDate(reader.date)}</small>
              </span>
              <Button
                look="icon"
                aria-label={`${reader.name} has not read it`}
                onClick={() => mark(reader.id, false)}
              >
                <X />
              </Button>
            </li>
          ))}
        </ul>
      )}
      <Choice
        label="Mark as read by"
        value=""
        onChange={({ target }) => mark(Number(target.value), true)}
        options={[['', 'Choose…'], ...nameOptions(unread)]}
      />
    </li>
  );
}

function VolumeRecord(volume: Volume): ReactNode {
  const { item, texts, holdings, loans } = volume;
  const { id, name, secret, precious, notes, effects } = item;
  return (
    <>
      <PanelHead
        key={id}
        name={name}
        onEdit={() => openDialog(<VolumeDialog volume={volume} />)}
        onClose={() => go({ screen: 'library' })}
        more={[
          ['Move, give or write off…', () => openDialog(<StockActionDialog itemIds={[id]} />)],
          ['History in the ledger', () => go({ screen: 'ledger', filter: { itemId: id } })],
        ]}
      >
        {[formatMeasure(item), effects && 'enchanted', secret && 'secret', precious && 'precious']
          .filter(Boolean)
          .join(' · ')}
      </PanelHead>
      {notes && <p className="notes">{notes}</p>}
      <Section
        title="Where it is"
        action={
          <Button look="button small" onClick={() => openDialog(<LendDialog itemId={id} name={name} />)}>
            Lend…
          </Button>
        }
      >
        {holdings.map(({ holder, holderId, owner, ownerId, condition, quantity, awayOn }) => (
          <p key={`${holderId} ${ownerId} ${condition}`}>
            {stackName(holder, quantity)} {awayOn && <span className="tag">on {awayOn.name}</span>}{' '}
            {owner && <span className="tag">{owner}'s</span>}{' '}
            {condition === 'damaged' && <span className="tag">damaged</span>}
          </p>
        ))}
        <LoanList loans={loans} />
      </Section>
      <Section
        title={texts.length > 1 ? `${texts.length} texts` : 'Text'}
        action={
          texts.length > 0 && (
            <Button look="button small" onClick={() => openDialog(<CopyDialog itemId={id} name={name} />)}>
              Copy…
            </Button>
          )
        }
      >
        <Copies itemId={id} />
        {texts.length === 0 && (
          <p className="muted">None is entered yet. Edit the book to say what is in it.</p>
        )}
        <ul className="texts">
          {texts.map((text) => (
            <Text key={text.work} id={id} text={text} />
          ))}
        </ul>
      </Section>
    </>
  );
}

export function VolumePanel({ id }: { id: number }): ReactNode {
  return (
    <Loaded query={useQuery(api.library.volume.queryOptions({ id }))}>
      {(volume) => <VolumeRecord {...volume} />}
    </Loaded>
  );
}
