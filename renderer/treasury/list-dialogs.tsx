import { type ReactNode, useState } from 'react';
import { formatMoney, parsePounds } from '#shared/money/money.ts';
import { INCOMES } from '#shared/treasury/accounts.ts';
import { folk, pointsEach } from '#shared/treasury/covenfolk.ts';
import { COVENFOLK_KINDS, type CovenfolkKind } from '#shared/treasury/covenfolk-kinds.ts';
import { COSTS, type Cost, CRAFTS } from '#shared/treasury/crafts.ts';
import { LAB_USES, type Laboratory } from '#shared/treasury/laboratories.ts';
import type { MagicSaving } from '#shared/treasury/savings.ts';
import { parseScore, parseWhole, unlessEmpty } from '#shared/typed/figures.ts';
import { signed } from '#shared/words.ts';
import { send } from '../api/client.ts';
import type { Inputs } from '../api/types.ts';
import { Button } from '../components/Button.tsx';
import { FormDialog } from '../components/Dialogs.tsx';
import type { FormValues } from '../components/Form.tsx';
import { Choice, Field, Tick, wordOptions } from '../components/fields.tsx';
import type { Basis } from './types.ts';

interface RowProps {
  title: string;
  list: Inputs['treasury']['remove']['list'];
  id?: number | null;
  removal?: string;
  save(typed: FormValues): Promise<unknown>;
  children: ReactNode;
}

/** Adds a row to one of the accounts' lists, or changes or removes one. */
function RowDialog({ title, list, id, removal = 'Remove', save, children }: RowProps): ReactNode {
  const buttons = (
    <>
      <Button type="submit" look="button primary" style={{ order: 1 }}>
        Save
      </Button>
      {id && (
        <Button type="submit" name="remove">
          {removal}
        </Button>
      )}
    </>
  );
  return (
    <FormDialog
      title={title}
      submit={buttons}
      onSubmit={(typed) =>
        id && typed.ticked('remove') ? send.treasury.remove.mutate({ list, id }) : save(typed)
      }
    >
      {children}
    </FormDialog>
  );
}

export function IncomeDialog({ income }: { income?: Basis['incomes'][number] }): ReactNode {
  return (
    <RowDialog
      title="A source of income"
      list="income"
      id={income?.id}
      save={(typed) =>
        send.treasury.saveIncome.mutate({
          id: income?.id,
          name: typed.text('name'),
          pence: parsePounds(typed.text('sum')),
        })
      }
    >
      <div className="row">
        <Field
          label="Source"
          name="name"
          defaultValue={income?.name}
          placeholder="The eel fishery"
          autoFocus
        />
        <Field
          label="Pounds a year"
          name="sum"
          defaultValue={income ? formatMoney(income.pence) : `£${INCOMES.typical}`}
        />
      </div>
      <p className="muted">
        By the book:{' '}
        {Object.entries(INCOMES)
          .map(([size, sum]) => `${size} £${sum}`)
          .join(', ')}
        .
      </p>
    </RowDialog>
  );
}

function CraftFields({ craft, savesOn }: { craft?: string; savesOn?: Cost | null }): ReactNode {
  return (
    <>
      <Field label="Craft" name="craft" list="crafts" defaultValue={craft} />
      <datalist id="crafts">
        {CRAFTS.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <Choice
        label="Saves on"
        name="savesOn"
        defaultValue={savesOn ?? ''}
        options={[['', 'What the craft does'], ...wordOptions(COSTS)]}
      />
    </>
  );
}

const typedCraft = (typed: FormValues): { craft: string; savesOn: Cost | null } => ({
  craft: typed.text('craft'),
  savesOn: (typed.text('savesOn') || null) as Cost | null,
});

export function FolkDialog({ row, age }: { row?: Basis['folk'][number]; age: number }): ReactNode {
  const {
    id = null,
    characterId = null,
    name = null,
    count,
    score,
    rare,
    points,
    ...start
  } = { ...folk({ kind: 'laborer' }), ...row };
  const [kind, setKind] = useState(start.kind);
  const figure = (typed: FormValues, field: string, what: string): number | null =>
    unlessEmpty(typed.text(field), (text) => parseWhole(what, text));
  return (
    <RowDialog
      title={name ? `How ${name} counts` : 'Covenfolk'}
      list="folk"
      id={id}
      removal={name ? 'Count as usual' : 'Remove'}
      save={(typed) =>
        send.treasury.saveFolk.mutate({
          id: id ?? undefined,
          characterId,
          kind,
          count: name ? 1 : parseWhole('A count', typed.text('count')),
          ...typedCraft(typed),
          score: figure(typed, 'score', 'A score'),
          points: figure(typed, 'points', 'Points'),
          rare: typed.text('rare') ? typed.text('rare') === 'rare' : null,
        })
      }
    >
      <div className="row">
        <Choice
          label="Kind"
          value={kind}
          onChange={({ target }) => setKind(target.value as CovenfolkKind)}
          options={wordOptions(COVENFOLK_KINDS)}
          autoFocus
        />
        {!name && <Field label="Count" name="count" narrow defaultValue={count} inputMode="numeric" />}
        <Field
          label="Points each"
          name="points"
          narrow
          defaultValue={points ?? ''}
          placeholder={String(pointsEach({ kind, points: null }, age))}
        />
      </div>
      {(kind === 'craftsman' || kind === 'specialist' || start.craft) && (
        <div className="row">
          <CraftFields {...start} />
          <Field label="Score" name="score" narrow defaultValue={score ?? ''} inputMode="numeric" />
          <Choice
            label="Rarity"
            name="rare"
            defaultValue={rare === null ? '' : rare ? 'rare' : 'common'}
            options={[['', "The craft's own"], ...wordOptions(['common', 'rare'])]}
          />
        </div>
      )}
      <p className="muted">
        Whoever pays their own way, or works for a source of income, counts 0 points. A frugal magus may count
        3, or 2.
      </p>
    </RowDialog>
  );
}

export function LabDialog({ lab }: { lab?: Basis['labs'][number] }): ReactNode {
  return (
    <RowDialog
      title="A laboratory"
      list="lab"
      id={lab?.id}
      save={(typed) =>
        send.treasury.saveLab.mutate({
          id: lab?.id,
          name: typed.text('name'),
          upkeep: parseScore('Upkeep', typed.text('upkeep')),
          use: typed.text('use') as Laboratory['use'],
          spare: typed.ticked('spare'),
        })
      }
    >
      <div className="row">
        <Field label="Whose" name="name" defaultValue={lab?.name} autoFocus />
        <Field label="Upkeep" name="upkeep" narrow defaultValue={signed(lab?.upkeep ?? 0)} />
        <Choice
          label="Use"
          name="use"
          defaultValue={lab?.use ?? 'typical'}
          options={wordOptions(Object.keys(LAB_USES))}
        />
      </div>
      <Tick name="spare" defaultChecked={lab?.spare}>
        It is a spare, besides the magi's own
      </Tick>
    </RowDialog>
  );
}

export function MagicDialog({ magic }: { magic?: Basis['magic'][number] }): ReactNode {
  const [kind, setKind] = useState(magic?.kind ?? 'device');
  return (
    <RowDialog
      title="A saving by magic"
      list="magic"
      id={magic?.id}
      save={(typed) =>
        send.treasury.saveMagic.mutate({
          id: magic?.id,
          name: typed.text('name'),
          kind,
          amount: parseWhole('That number', typed.text('amount')),
          ...typedCraft(typed),
        })
      }
    >
      <div className="row">
        <Field
          label="Name"
          name="name"
          defaultValue={magic?.name}
          placeholder="The self-weaving loom"
          autoFocus
        />
        <Choice
          label="It is"
          value={kind}
          onChange={({ target }) => setKind(target.value as MagicSaving['kind'])}
          options={[
            ['device', "A device at a craft's work"],
            ['ritual', 'A yearly ritual'],
            ['servants', 'In place of servants'],
          ]}
        />
      </div>
      <div className="row">
        <Field
          label={kind === 'servants' ? 'Servants' : 'Magnitudes'}
          name="amount"
          narrow
          defaultValue={magic?.amount}
          inputMode="numeric"
        />
        {kind !== 'servants' && <CraftFields {...magic} />}
      </div>
    </RowDialog>
  );
}
