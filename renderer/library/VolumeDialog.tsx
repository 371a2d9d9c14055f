import { useQuery } from '@tanstack/react-query';
import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { isPerson } from '#shared/characters/character.ts';
import { bookItem, bookText, isSpellText } from '#shared/items/magic.ts';
import { parseSpellArts, spellArtsText } from '#shared/library/text-words.ts';
import { trueWeight } from '#shared/load/weight.ts';
import { ARTS } from '#shared/magic/arts.ts';
import { type BookText, TEXT_TYPES } from '#shared/magic/facts.ts';
import { heavinessText, parseHeaviness, parseWhole, unlessEmpty } from '#shared/typed/figures.ts';
import { api, send } from '../api/client.ts';
import type { Inputs, Outputs } from '../api/types.ts';
import { Button } from '../components/Button.tsx';
import { FormDialog } from '../components/Dialogs.tsx';
import { typedDate } from '../components/entry-fields.tsx';
import { changedFields, type FormValues } from '../components/Form.tsx';
import { Choice, Field, nameOptions, TextArea, Tick, wordOptions } from '../components/fields.tsx';
import { go } from '../components/route.ts';
import { LoanFields } from '../loans/loan-dialogs.tsx';

type Facts = Inputs['library']['add']['volume'];
type Line = { key: number; text: BookText };

function TextFields({
  line: { key, text },
  onType,
  onRemove,
}: {
  line: Line;
  onType(type: BookText['type']): void;
  onRemove(): void;
}): ReactNode {
  const field = (
    name: keyof BookText,
    value: string | number | null,
  ): { name: string; defaultValue: string | number } => ({
    name: `${name} ${key}`,
    defaultValue: value ?? '',
  });
  const spell = isSpellText(text);
  return (
    <div className="text-fields">
      <div className="row">
        <Choice
          label="Type"
          value={text.type}
          options={wordOptions(TEXT_TYPES)}
          onChange={({ target }) => onType(target.value as BookText['type'])}
        />
        <Field
          label={spell ? 'Spell' : 'Art or Ability'}
          list={spell ? undefined : 'arts'}
          {...field('subject', text.subject)}
        />
        {spell && <Field label="Arts" narrow placeholder="CrIg" {...field('form', spellArtsText(text))} />}
        {text.type !== 'tractatus' && (
          <Field label="Level" narrow inputMode="numeric" {...field('level', text.level)} />
        )}
        {!spell && <Field label="Quality" narrow inputMode="numeric" {...field('quality', text.quality)} />}
        <Button look="icon" aria-label="Remove this text" onClick={onRemove}>
          <X />
        </Button>
      </div>
      <div className="row">
        <Field label="Author" {...field('author', text.author)} />
        <Field label="Language" placeholder="Latin" {...field('language', text.language)} />
        <Field label="Its own title, if any" {...field('title', text.title)} />
      </div>
    </div>
  );
}

function typedText(typed: FormValues, { key, text }: Line): BookText {
  const words = (name: keyof BookText): string => typed.text(`${name} ${key}`).trim();
  const figure = (name: 'level' | 'quality'): number | null =>
    unlessEmpty(words(name), (one) => parseWhole(`A ${name}`, one, '12'));
  return {
    ...text,
    ...parseSpellArts(words('form')),
    title: words('title'),
    subject: words('subject'),
    author: words('author'),
    language: words('language'),
    level: figure('level'),
    quality: figure('quality'),
  };
}

function Whose({ borrowed, storeId }: { borrowed?: boolean; storeId?: number }): ReactNode {
  const { data: stores = [] } = useQuery(api.armory.stores.queryOptions());
  const { data: roster = [] } = useQuery(api.roster.names.queryOptions());
  const [ownerId, setOwnerId] = useState(0);
  const people = roster.filter((one) => one.status === 'active' && isPerson(one));
  const places = nameOptions(stores.filter(({ kind }) => kind === 'store'));
  return (
    <>
      {borrowed && <LoanFields direction="from" />}
      <div className="row">
        {!borrowed && (
          <Choice
            label="Owner"
            name="owner"
            value={ownerId}
            onChange={({ target }) => setOwnerId(Number(target.value))}
            options={[[0, 'The covenant'], ...nameOptions(people)]}
          />
        )}
        <Choice
          key={`${stores.length} ${ownerId > 0}`}
          label="Kept in"
          name="store"
          defaultValue={ownerId > 0 ? 0 : storeId}
          options={ownerId > 0 ? [[0, 'Their quarters'], ...places] : places}
        />
      </div>
    </>
  );
}

interface Props {
  volume?: Outputs['library']['volume'];
  borrowed?: boolean;
  /** Where a new book goes unless the storyguide says otherwise. */
  storeId?: number;
}

export function VolumeDialog({ volume, borrowed, storeId }: Props): ReactNode {
  const texts = volume?.texts.map(({ readers: _readers, ...text }) => text) ?? [];
  const { name = '', weight = null, notes = '', secret = false, precious = false } = volume?.item ?? {};
  const before: Facts = {
    name: name === bookItem(texts).name ? '' : name,
    texts,
    weight,
    notes,
    secret,
    precious,
  };
  const blank = bookText({ type: 'summa', subject: '' });
  const [lines, setLines] = useState<Line[]>(
    (texts.length > 0 ? texts : [blank]).map((text, key) => ({ key, text })),
  );

  async function save(typed: FormValues): Promise<unknown> {
    const facts: Facts = {
      name: typed.text('name'),
      // A line left blank is no text.
      texts: lines
        .map((line) => typedText(typed, line))
        .filter(({ subject, level, quality, author }) => subject || level || quality || author),
      weight: unlessEmpty(typed.text('weight'), (one) =>
        trueWeight({ ...parseHeaviness(one), unwieldy: false }),
      ),
      notes: typed.text('notes'),
      secret: typed.ticked('secret'),
      precious: typed.ticked('precious'),
    };
    if (volume)
      return send.library.edit.mutate({ id: volume.item.id, changes: changedFields(before, facts) });
    const added = await send.library.add.mutate({
      volume: facts,
      storeId: typed.id('store') ?? undefined,
      ownerId: typed.id('owner') ?? undefined,
      loan: borrowed ? { from: typed.text('other'), due: typedDate(typed) } : undefined,
    });
    go({ screen: 'library', id: added.id });
    return added;
  }

  const verb = borrowed ? 'Borrow' : 'Add';
  return (
    <FormDialog
      title={volume ? `Edit ${name}` : `${verb} a book`}
      submit={volume ? 'Save' : verb}
      onSubmit={save}
    >
      <div className="row">
        <Field
          label="Title"
          name="name"
          defaultValue={before.name}
          placeholder="Left empty, it goes by its first text"
          autoFocus
        />
        <Field
          label="Weight"
          name="weight"
          narrow
          defaultValue={heavinessText({ weight, load: null })}
          placeholder="5 lb"
        />
      </div>
      {lines.map((line) => (
        <TextFields
          key={line.key}
          line={line}
          onType={(type) =>
            setLines(lines.with(lines.indexOf(line), { ...line, text: { ...line.text, type } }))
          }
          onRemove={() => setLines(lines.filter((one) => one !== line))}
        />
      ))}
      <datalist id="arts">
        {ARTS.map((art) => (
          <option key={art} value={art} />
        ))}
      </datalist>
      <div>
        <Button
          look="button small"
          onClick={() =>
            setLines([
              ...lines,
              {
                key: 1 + Math.max(-1, ...lines.map(({ key }) => key)),
                text: { ...blank, type: lines.at(-1)?.text.type ?? 'summa' },
              },
            ])
          }
        >
          Bind in another text
        </Button>
      </div>
      {!volume && <Whose borrowed={borrowed} storeId={storeId} />}
      <TextArea label="Notes (never shown to players)" name="notes" defaultValue={notes} />
      <div className="ticks">
        <Tick name="secret" defaultChecked={secret}>
          Secret from the players
        </Tick>
        <Tick name="precious" defaultChecked={precious}>
          Precious
        </Tick>
      </div>
    </FormDialog>
  );
}
