import { type ReactNode, useState } from 'react';
import { TEMPLATES } from '#shared/catalogue/templates.ts';
import {
  type Character,
  type CharacterFacts,
  characterFacts,
  ROLES,
  type Role,
} from '#shared/characters/character.ts';
import { CHARACTERISTIC_KEYS } from '#shared/characters/characteristics.ts';
import { ageAt, allVirtues, parseVirtues, withPuissance } from '#shared/characters/traits.ts';
import { type GameDate, yearOf } from '#shared/covenant/calendar.ts';
import { parseScore, parseWhole, unlessEmpty } from '#shared/typed/figures.ts';
import { capitalized, signed } from '#shared/words.ts';
import { send } from '../api/client.ts';
import { useCovenant } from '../api/covenant.ts';
import { FormDialog } from '../components/Dialogs.tsx';
import { changedFields, type FormValues } from '../components/Form.tsx';
import { Choice, Field, type Option, TextArea, Tick } from '../components/fields.tsx';
import { go } from '../components/route.ts';
import { AbilityRows, typedAbilities } from './AbilityRows.tsx';
import { ArtFields, PersonalityRows, typedArts, typedPersonality } from './ScoreRows.tsx';
import { typedVehicle, VehicleFields } from './VehicleFields.tsx';

const TEMPLATE_OPTIONS: Option[] = [
  ['', 'Nothing'],
  ...TEMPLATES.map(({ key, character: { title, role, strength }, estimate }): Option => {
    const figures =
      role === 'cart' ? '' : ` (${role}, Strength ${signed(strength)}${estimate ? ', an estimate' : ''})`;
    return [key, title + figures];
  }),
];

/** Only what the form shows, so that saving it leaves the rest of the character alone. */
function typedFacts(
  typed: FormValues,
  date: GameDate,
  start?: CharacterFacts,
): Parameters<typeof characterFacts>[0] {
  const known = {
    name: typed.text('name'),
    title: typed.text('title'),
    role: typed.text('role') as Role,
    notes: typed.text('notes'),
  };
  if (known.role === 'cart')
    return { ...known, strength: 0, size: 0, fourFooted: false, greatBearer: false, ...typedVehicle(typed) };
  const optional = (what: string): number | null =>
    unlessEmpty(typed.text(what), (text) => parseScore(what, text));
  const virtues = parseVirtues(typed.text('virtues'));
  return {
    ...known,
    ...Object.fromEntries(CHARACTERISTIC_KEYS.map((key) => [key, optional(capitalized(key))])),
    ...virtues,
    ...(hasArts(known.role, start) && { arts: typedArts(typed) }),
    strength: parseScore('Strength', typed.text('Strength')),
    size: optional('Size') ?? 0,
    birthYear: unlessEmpty(typed.text('age'), (text) => yearOf(date) - parseWhole('An age', text, '25')),
    player: typed.text('player'),
    fourFooted: typed.ticked('fourFooted'),
    abilities: withPuissance(typedAbilities(typed), start?.virtues ?? [], virtues.virtues),
    personality: typedPersonality(typed),
  };
}

/** An apprentice may have Arts and not yet be a magus. */
const hasArts = (role: Role, start?: CharacterFacts): boolean =>
  role === 'magus' || Object.keys(start?.arts ?? {}).length > 0;

function ScoreField({
  name,
  score,
  narrow,
}: {
  name: string;
  score?: number | null;
  narrow?: boolean;
}): ReactNode {
  return (
    <Field
      label={name}
      name={name}
      narrow={narrow}
      defaultValue={score === null || score === undefined ? '' : signed(score)}
    />
  );
}

function CharacterFields({
  start,
  name,
  date,
}: {
  start?: CharacterFacts;
  name: ReactNode;
  date: GameDate;
}): ReactNode {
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
          options={ROLES.map((one) => [one, one === 'cart' ? 'Cart or boat' : capitalized(one)])}
        />
        <Field label="Job or title (optional)" name="title" defaultValue={start?.title} />
      </div>
      {role === 'cart' ? (
        <VehicleFields start={start} />
      ) : (
        <>
          <div className="score-fields">
            {CHARACTERISTIC_KEYS.map((key) => (
              <ScoreField key={key} name={capitalized(key)} score={start?.[key]} />
            ))}
          </div>
          <small>Only a name and Strength are needed. The rest gives combat totals and party rolls.</small>
          <div className="row">
            <ScoreField name="Size" score={start?.size} narrow />
            <Field label="Age" name="age" narrow defaultValue={(start && ageAt(start, date)) ?? ''} />
            <Field label="Player" name="player" defaultValue={start?.player} />
            <Tick
              key={role}
              name="fourFooted"
              defaultChecked={role === start?.role ? start.fourFooted : role === 'beast'}
            >
              Four-footed
            </Tick>
          </div>
          <TextArea
            label="Virtues and Flaws"
            name="virtues"
            placeholder="Tough, Great Bearer, Fear (dogs)"
            defaultValue={start && allVirtues(start).join(', ')}
          />
          <AbilityRows start={start?.abilities ?? []} />
          {hasArts(role, start) && <ArtFields start={start?.arts ?? {}} />}
          <PersonalityRows start={start?.personality ?? []} />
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
  // An age means what it did when the form opened, though another window may close the year meanwhile.
  const [date] = useState(useCovenant().settings.date);
  const template = TEMPLATES.find(({ key }) => key === templateKey);

  async function save(typed: FormValues): Promise<unknown> {
    const facts = typedFacts(typed, date, character ?? template?.character);
    if (character)
      return send.roster.edit.mutate({
        id: character.id,
        changes: changedFields(character, facts),
        opened: character,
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
      wide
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
        date={date}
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
