import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useMemo, useState } from 'react';
import { isPerson } from '#shared/characters/character.ts';
import { remembering } from '#shared/collections.ts';
import { isKnown, type Secrets, thingsForPlayers } from '#shared/items/secrets.ts';
import { spellArtsText } from '#shared/library/text-words.ts';
import { TEXT_TYPES } from '#shared/magic/facts.ts';
import { readNumber } from '#shared/typed/figures.ts';
import { fold } from '#shared/words.ts';
import { api } from '../api/client.ts';
import type { Outputs } from '../api/types.ts';
import { DataTable } from '../components/DataTable.tsx';
import { Choice, Field, nameOptions, wordOptions } from '../components/fields.tsx';
import { ArtsGlance } from './ArtsGlance.tsx';
import { NARROW_COLUMNS, rowsOf, TEXT_COLUMNS, type TextRow } from './text-columns.tsx';

const NO_FILTER = { words: '', art: '', type: '', level: '', quality: '' };

const searchedText = ({ title, volume, text }: TextRow): string =>
  fold(
    [
      title,
      volume.name,
      volume.holder,
      volume.owner,
      text?.subject,
      text?.author,
      text?.language,
      text && spellArtsText(text),
    ].join(' '),
  );

function forPlayers(row: TextRow, secrets: Secrets): TextRow | null {
  const { volume, text } = row;
  if (isKnown(secrets, volume.id)) return row;
  const [plain] = thingsForPlayers(secrets, [{ itemId: volume.id, name: volume.name }]);
  // One row, however many texts it holds.
  return plain && text === (volume.texts[0] ?? null) ? { ...row, title: plain.name, text: null } : null;
}

export function TextTable({
  volumes,
  coverage,
  currentId,
}: Outputs['library']['list'] & { currentId?: number }): ReactNode {
  const [filter, setFilter] = useState(NO_FILTER);
  const [readerId, setReaderId] = useState(0);
  const { data: roster = [] } = useQuery(api.roster.names.queryOptions({ status: 'active' }));
  const { data: learnable } = useQuery(
    api.library.learnable.queryOptions({ characterId: readerId }, { enabled: readerId > 0 }),
  );
  const [rows, wordsOf] = useMemo(() => [rowsOf(volumes), remembering(searchedText)] as const, [volumes]);
  const shown = useMemo(() => {
    const { art, type } = filter;
    const wanted = fold(filter.words).split(' ').filter(Boolean);
    const [level, quality] = [readNumber(filter.level) ?? 0, readNumber(filter.quality) ?? 0];
    const fitting = rows.filter((row) => {
      const { text } = row;
      return (
        (art === '' || [text?.subject, text?.technique, text?.form].includes(art)) &&
        (type === '' || text?.type === type) &&
        (text?.level ?? 0) >= level &&
        (text?.quality ?? 0) >= quality &&
        wanted.every((word) => wordsOf(row).includes(word))
      );
    });
    if (readerId === 0 || !learnable) return fitting;
    const byWork = Map.groupBy(fitting, ({ text }) => text?.work);
    return learnable.flatMap((work) => byWork.get(work) ?? []);
  }, [rows, wordsOf, filter, readerId, learnable]);
  const readers = roster
    .filter((one) => one.status === 'active' && isPerson(one))
    .sort((a, b) => Number(b.role === 'magus') - Number(a.role === 'magus'));
  const bound = (
    key: keyof typeof filter,
  ): { value: string; onChange(event: { target: { value: string } }): void } => ({
    value: filter[key],
    onChange: ({ target }) => setFilter({ ...filter, [key]: target.value }),
  });
  return (
    <>
      <ArtsGlance coverage={coverage} chosen={filter.art} onChoose={(art) => setFilter({ ...filter, art })} />
      <div className="row text-filters">
        <Field label="Find" type="search" placeholder="Title, subject, author" {...bound('words')} />
        <Choice label="Type" options={[['', 'Any'], ...wordOptions(TEXT_TYPES)]} {...bound('type')} />
        <Field label="Level from" narrow inputMode="numeric" {...bound('level')} />
        <Field label="Quality from" narrow inputMode="numeric" {...bound('quality')} />
        <Choice
          label="Can teach"
          value={readerId}
          onChange={({ target }) => setReaderId(Number(target.value))}
          options={[[0, 'Anyone'], ...nameOptions(readers)]}
        />
      </div>
      <DataTable
        label="Texts"
        rows={shown}
        forPlayers={forPlayers}
        columns={currentId ? NARROW_COLUMNS : TEXT_COLUMNS}
        currentId={shown.find(({ volume }) => volume.id === currentId)?.id}
        empty={readerId > 0 ? 'Nothing here that fits that has more to teach them.' : 'No text fits that.'}
      />
    </>
  );
}
