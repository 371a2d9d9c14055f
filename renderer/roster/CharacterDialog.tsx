import { type ReactNode, useState } from 'react';
import { TEMPLATES } from '#shared/catalogue/templates.ts';
import {
  type Character,
  type CharacterFacts,
  characterFacts,
  ROLES,
  type Role,
} from '#shared/characters/character.ts';
import { parseScore, unlessEmpty } from '#shared/typed/figures.ts';
import { signed } from '#shared/words.ts';
import { send } from '../api/client.ts';
import { FormDialog } from '../components/Dialogs.tsx';
import { changedFields, type FormValues } from '../components/Form.tsx';
import { Choice, Field, type Option, TextArea, Tick, wordOptions } from '../components/fields.tsx';
import { go } from '../components/route.ts';
import { AbilityRows, typedAbilities } from './AbilityRows.tsx';

const TEMPLATE_OPTIONS: Option[] = [
  ['', 'Nothing'],
  ...TEMPLATES.map(({ key, character: { title, role, strength }, estimate }): Option => {
    const figures =
      role === 'cart' ? '' : ` (${role}, Strength ${signed(strength)}${estimate ? ', an estimate' : ''})`;
    return [key, title + figures];
  }),
];

/** Only what the form shows, so that saving it leaves the rest of the character alone. */
function typedFacts(typed: FormValues): Parameters<typeof characterFacts>[0] {
  const known = {
    name: typed.text('name'),
    title: typed.text('title'),
    role: typed.text('role') as Role,
    notes: typed.text('notes'),
  };
  if (known.role === 'cart')
    return {
      ...known,
      strength: 0,
      size: 0,
      fourFooted: false,
      greatBearer: false,
      vehicle: typed.text('vehicle') as 'cart' | 'wagon',
    };
  const optional = (what: string): number | null =>
    unlessEmpty(typed.text(what), (text) => parseScore(what, text));
  return {
    ...known,
    strength: parseScore('Strength', typed.text('Strength')),
    size: optional('Size') ?? 0,
    stamina: optional('Stamina'),
    dexterity: optional('Dexterity'),
    quickness: optional('Quickness'),
    fourFooted: typed.ticked('fourFooted'),
    greatBearer: typed.ticked('greatBearer'),
    tough: typed.ticked('tough'),
    abilities: typedAbilities(typed),
  };
}

function ScoreField({ name, score }: { name: string; score: number | null | undefined }): ReactNode {
  return (
    <Field
      label={name}
      name={name}
      narrow
      defaultValue={score === null || score === undefined ? '' : signed(score)}
    />
  );
}

function CharacterFields({ start, name }: { start?: CharacterFacts; name: ReactNode }): ReactNode {
  const [role, setRole] = useState(start?.role ?? 'grog');
  return (
    <>
      <div className="row">
        {name}
        <Choice
          label="Role"
          name="role"
          value={role}
          onChange={(event) => setRole(event.target.value as Role)}
          options={wordOptions(ROLES)}
        />
        <Field label="Title (optional)" name="title" defaultValue={start?.title} />
      </div>
      {role === 'cart' ? (
        <Choice
          label="Kind"
          name="vehicle"
          defaultValue={start?.vehicle ?? 'cart'}
          options={wordOptions(['cart', 'wagon'])}
        />
      ) : (
        <>
          <div className="row">
            <ScoreField name="Strength" score={start?.strength} />
            <ScoreField name="Size" score={start?.size} />
            <ScoreField name="Stamina" score={start?.stamina} />
            <ScoreField name="Dexterity" score={start?.dexterity} />
            <ScoreField name="Quickness" score={start?.quickness} />
          </div>
          <small>Only a name and Strength are needed. The rest gives combat totals.</small>
          <div className="ticks">
            <Tick
              key={role}
              name="fourFooted"
              defaultChecked={role === start?.role ? start.fourFooted : role === 'beast'}
            >
              Four-footed
            </Tick>
            <Tick name="greatBearer" defaultChecked={start?.greatBearer}>
              Great Bearer
            </Tick>
            <Tick name="tough" defaultChecked={start?.tough}>
              Tough
            </Tick>
          </div>
          <AbilityRows start={start?.abilities ?? []} />
        </>
      )}
      <TextArea label="Storyguide's notes (never printed)" name="notes" defaultValue={start?.notes} />
    </>
  );
}

/** Edits the character given, or adds a new one. */
export function CharacterDialog({ character }: { character?: Character }): ReactNode {
  const [templateKey, setTemplateKey] = useState('');
  const [name, setName] = useState(character?.name ?? '');
  const template = TEMPLATES.find(({ key }) => key === templateKey);

  async function save(typed: FormValues): Promise<unknown> {
    const facts = typedFacts(typed);
    if (character)
      return send.roster.edit.mutate({
        id: character.id,
        changes: changedFields(character, facts),
        opened: { abilities: character.abilities, notes: character.notes },
      });
    const added = await send.roster.add.mutate({
      character: characterFacts(facts),
      gear: template?.gear ?? [],
    });
    go({ screen: 'roster', id: added.id });
    return added;
  }

  return (
    <FormDialog
      title={character ? `Edit ${character.name}` : 'Add a character'}
      submit={character ? 'Save' : 'Add'}
      onSubmit={save}
    >
      {!character && (
        <Choice
          label="Start from"
          autoFocus
          value={templateKey}
          onChange={(event) => setTemplateKey(event.target.value)}
          options={TEMPLATE_OPTIONS}
        />
      )}
      <CharacterFields
        key={templateKey}
        start={character ?? template?.character}
        name={
          <Field
            label="Name"
            name="name"
            autoFocus={Boolean(character)}
            value={name}
            onChange={(event) => setName(event.target.value)}
          />
        }
      />
    </FormDialog>
  );
}
