import { type ReactNode, useState } from 'react';
import { type Art, FORMS, TECHNIQUES } from '#shared/magic/arts.ts';
import { readNumber } from '#shared/typed/figures.ts';
import { type PawnsByArt, splitBetween, totalPawns } from '#shared/vis/charter.ts';
import { type Purse, pawnsForRitual, pawnsForStudy } from '#shared/vis/pawns.ts';
import { send } from '../api/client.ts';
import { FormDialog } from '../components/Dialogs.tsx';
import { EntryFields, typedEntry } from '../components/entry-fields.tsx';
import type { FormValues } from '../components/Form.tsx';
import { Choice, Field, wordOptions } from '../components/fields.tsx';
import { Switch } from '../components/Screen.tsx';
import { magusOptions } from './vis-dialogs.tsx';
import {
  AmountRows,
  ART_OPTIONS,
  artOf,
  PurseChoice,
  purseOf,
  stockOf,
  typedAmounts,
  typedPawns,
  type VisDialogProps,
} from './vis-fields.tsx';

/** The rules' figure, which can be typed over. */
function PawnsField({ art, pawns, stock }: { art: Art; pawns: number; stock: PawnsByArt }): ReactNode {
  return (
    <>
      <input type="hidden" name="gave art" value={art} />
      <Field
        key={`${art} ${pawns}`}
        label={`Pawns of ${art} (${stock[art] ?? 0} at home)`}
        name="gave pawns"
        inputMode="numeric"
        defaultValue={pawns || ''}
      />
    </>
  );
}

function RitualFields({ art, stock }: { art?: Art | null; stock: PawnsByArt }): ReactNode {
  const [technique, setTechnique] = useState<Art>(TECHNIQUES.find((one) => one === art) ?? 'Creo');
  const [form, setForm] = useState<Art>(FORMS.find((one) => one === art) ?? 'Corpus');
  const [level, setLevel] = useState('20');
  const { value, working } = pawnsForRitual(Math.max(0, readNumber(level) ?? 0));
  const split = splitBetween([form, technique], value, stock);
  // What is lacking is asked of the Form, so that the refusal says so and no ritual is underpaid.
  split[form] = (split[form] ?? 0) + value - totalPawns(split);
  return (
    <>
      <Field label="Ritual" name="on" placeholder="a ritual" autoFocus />
      <div className="row">
        <Choice
          label="Technique"
          value={technique}
          options={wordOptions(TECHNIQUES)}
          onChange={({ target }) => setTechnique(target.value as Art)}
        />
        <Choice
          label="Form"
          value={form}
          options={wordOptions(FORMS)}
          onChange={({ target }) => setForm(target.value as Art)}
        />
        <Field
          label="Level"
          narrow
          inputMode="numeric"
          value={level}
          onChange={({ target }) => setLevel(target.value)}
        />
      </div>
      <p className="muted">{working}.</p>
      <div className="row">
        <PawnsField art={technique} pawns={split[technique] ?? 0} stock={stock} />
        <PawnsField art={form} pawns={split[form] ?? 0} stock={stock} />
      </div>
    </>
  );
}

function StudyFields({ grid, cell, purse }: VisDialogProps & { purse: Purse }): ReactNode {
  const magi = grid.purses.filter(({ arts }) => arts !== null);
  const [chosen, setChosen] = useState<Purse | null>(null);
  const [art, setArt] = useState<Art>(cell?.art ?? 'Vim');
  const magus = magi.find((one) => one.purse === (chosen ?? purse)) ?? magi[0];
  const score = magus?.arts?.[art];
  const { value, working } = pawnsForStudy(score ?? 0);
  return (
    <>
      <div className="row">
        <Choice
          label="Who studies"
          name="magus"
          value={magus?.purse}
          options={magusOptions(grid)}
          onChange={({ target }) => setChosen(purseOf(target.value))}
        />
        <Choice
          label="Art"
          value={art}
          options={ART_OPTIONS}
          onChange={({ target }) => setArt(target.value as Art)}
        />
        <PawnsField art={art} pawns={value} stock={stockOf(grid, purse)} />
      </div>
      <p className="muted">
        {score === undefined && `No ${art} score is entered for ${magus?.name}. `}
        {working}.
      </p>
    </>
  );
}

const PURPOSES = [
  ['other', 'Anything'],
  ['ritual', 'A ritual'],
  ['study', 'Study'],
] as const;

export function SpendDialog({ grid, cell }: VisDialogProps): ReactNode {
  const [purpose, setPurpose] = useState<(typeof PURPOSES)[number][0]>('other');
  const [purse, setPurse] = useState(cell?.purse ?? 'covenant');

  function spend(typed: FormValues): Promise<unknown> {
    const entry = { purse, ...typedEntry(typed) };
    const art = artOf(typed.text('gave art'));
    if (purpose === 'study' && art)
      return send.vis.study.mutate({
        ...entry,
        characterId: Number(typed.id('magus')),
        art,
        pawns: typedPawns(typed.text('gave pawns')),
      });
    const on = typed.text('on').trim() || (purpose === 'ritual' ? 'a ritual' : undefined);
    return send.vis.spend.mutate({ ...entry, on, amounts: typedAmounts(typed, 'gave') });
  }

  return (
    <FormDialog title="Spend vis" submit="Spend" onSubmit={spend}>
      <div className="row">
        <PurseChoice
          label="Whose vis"
          grid={grid}
          value={purse}
          onChange={({ target }) => setPurse(purseOf(target.value))}
        />
        <Switch
          label="Spent on"
          choices={PURPOSES.filter(([key]) => key !== 'study' || magusOptions(grid).length > 0)}
          current={purpose}
          onChoose={setPurpose}
        />
      </div>
      {purpose === 'ritual' && <RitualFields art={cell?.art} stock={stockOf(grid, purse)} />}
      {purpose === 'study' && <StudyFields grid={grid} cell={cell} purse={purse} />}
      {purpose === 'other' && (
        <>
          <AmountRows name="gave" art={cell?.art} autoFocus />
          <Field label="On what (optional)" name="on" placeholder="a longevity ritual" />
        </>
      )}
      <EntryFields />
    </FormDialog>
  );
}
