import { useQuery } from '@tanstack/react-query';
import { Ellipsis } from 'lucide-react';
import type { ReactNode } from 'react';
import { fatigueLevel, levelsLost, type Rest } from '#shared/health/fatigue.ts';
import { WOUND_LEVELS } from '#shared/health/health.ts';
import { woundRanges } from '#shared/health/wounds.ts';
import { daysToNextRoll, RECOVERY, recoveryTerms } from '#shared/recovery/recovery.ts';
import { formatTotal, totalOf } from '#shared/total.ts';
import { capitalized, counted } from '#shared/words.ts';
import { api, send } from '../api/client.ts';
import type { Inputs, Outputs } from '../api/types.ts';
import { Button, MenuButton, type MenuEntry } from '../components/Button.tsx';
import { Figure } from '../components/Figure.tsx';
import { attempt } from '../components/Notices.tsx';
import { closePopover, openDialog } from '../components/overlays.tsx';
import { DeathDialog, HealthRollDialog } from './health-dialogs.tsx';
import './health.css';

type Case = Outputs['health']['of'];

const run = (command: () => Promise<unknown>) => () => attempt(command).then(closePopover);

const roll =
  ({ character: { id, name } }: Case, asked: Inputs['health']['roll']['roll']) =>
  () =>
    openDialog(<HealthRollDialog id={id} name={name} roll={asked} />);

function WoundRow({ index, ...patient }: Case & { index: number }): ReactNode {
  const { character, care } = patient;
  const { id, name } = character;
  const wound = character.wounds[index];
  if (!wound) return null;
  const title = `${capitalized(wound.level)} wound`;
  const { holds, improves } = RECOVERY[wound.level];
  const total = totalOf(recoveryTerms(character, wound, care));
  const correct = (level: Inputs['health']['correct']['level']) =>
    run(() => send.health.correct.mutate({ id, index, level }));
  return (
    <li>
      <span>
        {title}
        {wound.cause && ` (${wound.cause})`}{' '}
        {wound.mortal ? (
          <Button look="link" onClick={() => openDialog(<DeathDialog id={id} name={name} />)}>
            At death’s door…
          </Button>
        ) : (
          <small>
            Recovery
            <Figure
              of={`${title}: Recovery`}
              working={[total.working, `Holds on ${holds}, and improves on ${improves}`]}
            >
              {formatTotal(total)}
            </Figure>
            {wound.level === 'incapacitating' ? 'twice a day' : `in ${counted(daysToNextRoll(wound), 'day')}`}
          </small>
        )}
      </span>
      <MenuButton
        label={`${title}: more`}
        icon={<Ellipsis />}
        entries={[
          ['Roll for Recovery now…', roll(patient, { kind: 'recovery', index })],
          ['Healed outright', run(() => send.health.heal.mutate({ id, index }))],
          ...WOUND_LEVELS.map(
            (level): MenuEntry =>
              level !== wound.level && [`It was really ${capitalized(level)}`, correct(level)],
          ),
          ['It never happened', correct(null)],
        ]}
      />
    </li>
  );
}

function Wounds({ onDeath, ...patient }: Case & { onDeath(): void }): ReactNode {
  const { id, size, wounds } = patient.character;
  return (
    <>
      <fieldset className="blows" aria-label="A hit, by the damage past Soak">
        {woundRanges(size).map(({ level, from, to }) => (
          <Button
            key={level}
            look="button small"
            onClick={level === 'dead' ? onDeath : run(() => send.health.hit.mutate({ id, hit: level }))}
          >
            {level === 'incapacitating' ? 'Incap.' : capitalized(level)}{' '}
            <small>{to === null ? `${from}+` : from === to ? from : `${from}–${to}`}</small>
          </Button>
        ))}
      </fieldset>
      {wounds.length > 0 && (
        <ul className="wounds" aria-label="Wounds">
          {[...wounds.keys()].map((index) => (
            <WoundRow key={index} {...patient} index={index} />
          ))}
        </ul>
      )}
    </>
  );
}

function Fatigue(patient: Case): ReactNode {
  const { id, fatigue, wounds } = patient.character;
  const ids = [id];
  const rest = (span: Rest) => run(() => send.health.rest.mutate({ ids, rest: span }));
  const sicken = run(() => send.health.hit.mutate({ id, hit: 'light', sickness: true }));
  return (
    <div className="fatigue">
      <span>
        {fatigueLevel(fatigue).name} {fatigue.long > 0 && <small>{fatigue.long} long-term</small>}
      </span>
      <Button look="button small" onClick={run(() => send.health.tire.mutate({ ids }))}>
        Tires
      </Button>
      {levelsLost(fatigue) > 0 && (
        <Button look="button small" onClick={rest('level')}>
          A level back
        </Button>
      )}
      <MenuButton
        label="More on health"
        icon={<Ellipsis />}
        entries={[
          ['Fatigue roll…', roll(patient, { kind: 'fatigue' })],
          ['Loses a long-term level', run(() => send.health.tire.mutate({ ids, term: 'long' }))],
          fatigue.short > 0 && ['Rests an hour', rest('hour')],
          fatigue.long > 0 && ['Sleeps a night', rest('night')],
          wounds.length > 0 && ['Does more than the wounds allow…', roll(patient, { kind: 'strain' })],
          ['Is poisoned or falls ill', sicken],
        ]}
      />
    </div>
  );
}

/** A hit or a lost level in one click, and all else about someone's health. `onDeath` asks what becomes of the gear. */
export function HealthControls({ id, onDeath }: { id: number; onDeath(): void }): ReactNode {
  const { data } = useQuery(api.health.of.queryOptions({ id }));
  if (data?.character.id !== id) return <div className="health" />;
  return (
    <div className="health">
      <Wounds {...data} onDeath={onDeath} />
      <Fatigue {...data} />
    </div>
  );
}
