import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { parseWhole } from '#shared/typed/figures.ts';
import { api, send } from '../api/client.ts';
import type { Inputs } from '../api/types.ts';
import { Button } from '../components/Button.tsx';
import { FormDialog } from '../components/Dialogs.tsx';
import { Field } from '../components/fields.tsx';
import { Problem } from '../components/Loaded.tsx';
import { Rolls, useDice } from './Rolls.tsx';

type Roll = Inputs['health']['roll']['roll'];

const TITLES = { recovery: 'Recovery roll', strain: 'Doing too much', fatigue: 'Fatigue roll' };

/** For a preview, a figure that is still being typed. */
export const wholeOr = (typed: string, otherwise: number): number =>
  /^\s*[+-]?\d+\s*$/.test(typed) ? Number(typed) : otherwise;

export function HealthRollDialog({ id, name, roll }: { id: number; name: string; roll: Roll }): ReactNode {
  const dice = useDice();
  const [magic, setMagic] = useState('');
  const asked = { id, roll, seed: dice.seed };
  const { data = [], error } = useQuery(
    api.health.previewRoll.queryOptions({ ...asked, dice: dice.readable, magic: wholeOr(magic, 0) }),
  );
  return (
    <FormDialog
      title={`${name}: ${TITLES[roll.kind]}`}
      wide
      submit="So be it"
      onSubmit={async () =>
        send.health.roll.mutate({
          ...asked,
          dice: dice.typed,
          magic: parseWhole('Magic', magic.trim() || '0'),
        })
      }
    >
      {roll.kind !== 'fatigue' && (
        <div className="row">
          <Field
            label="Magic"
            narrow
            placeholder="0"
            value={magic}
            onChange={({ target }) => setMagic(target.value)}
          />
        </div>
      )}
      {error ? <Problem error={error} /> : <Rolls made={data} dice={dice} />}
    </FormDialog>
  );
}

export function DeathDialog({ id, name }: { id: number; name: string }): ReactNode {
  return (
    <FormDialog
      title={`${name} is at death’s door`}
      onSubmit={(typed) => send.health.settleDeath.mutate({ id, dies: typed.ticked('dies') })}
      submit={
        <>
          <Button type="submit">{name} lives</Button>
          <Button type="submit" name="dies" look="button primary">
            {name} dies
          </Button>
        </>
      }
    >
      <p>
        By the dice, {name} dies. If you overrule them, {name} stays incapacitated and goes on rolling. The
        gear of the dead stays with the body on the road, and goes to the stores at home.
      </p>
    </FormDialog>
  );
}
