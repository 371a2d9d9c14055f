import { BOUNDS } from '#shared/bounds.ts';
import type { Character } from '#shared/characters/character.ts';
import { FRESH, levelsLost } from '#shared/health/fatigue.ts';
import { describeHarm, isDying } from '#shared/health/penalties.ts';
import { passSeason } from '#shared/recovery/passing-time.ts';
import { describeRoll, Patient } from '#shared/recovery/patient.ts';
import { someOf } from '#shared/words.ts';
import type { Db } from '../../../document/connection.ts';
import { setHealth, whoIsAway } from '../../../store/characters.ts';
import { readUnwell, savePatient } from '../../../store/health.ts';
import { careAtHome } from '../../health/whereabouts.ts';
import { settleDeath } from '../../health/wounds.ts';
import type { Ask } from '../ask.ts';
import type { LineKind } from '../line.ts';

const heading = 'Recovery';

/** Ruling: those on the road mend by its days. */
function unwellAtHome(db: Db): Character[] {
  const away = whoIsAway(db);
  return readUnwell(db).filter(({ id, vehicle }) => !away.has(id) && !vehicle);
}

export const restLines: LineKind = (db) => {
  const weary = unwellAtHome(db).filter(({ fatigue }) => levelsLost(fatigue) > 0);
  if (weary.length === 0) return [];
  return [
    {
      key: 'rest',
      heading,
      title: 'Rest',
      detail: someOf(weary.map(({ name }) => name)),
      run() {
        setHealth(
          db,
          weary.map(({ id }) => id),
          { fatigue: FRESH },
        );
        return ['All their fatigue is gone.'];
      },
    },
  ];
};

function askDeath(db: Db, ask: Ask, { id, name }: Character): string {
  const fate = ask.choice('The death', 'waits', {
    waits: 'Waits',
    dies: 'Is confirmed',
    lives: 'Is overruled',
  });
  if (fate === 'waits') return `${name} stays incapacitated until you confirm the death or overrule it.`;
  settleDeath(db, { id, dies: fate === 'dies' });
  return fate === 'dies' ? `${name} dies, and any gear goes to the stores.` : `${name} lives, incapacitated.`;
}

export const recoveryLines: LineKind = (db, date) => {
  const wounded = unwellAtHome(db).filter(({ wounds }) => wounds.length > 0);
  if (wounded.length === 0) return [];
  const careOf = careAtHome(db);
  return wounded.map((character) => ({
    key: `recovery ${character.id}`,
    heading,
    title: character.name,
    detail: describeHarm(character),
    run(ask) {
      if (isDying(character)) return [askDeath(db, ask, character)];
      const magic = ask.whole('Magic', 0, -BOUNDS.score, BOUNDS.score);
      const patient = new Patient(character, { ...careOf(character.id), magic }, (roll) =>
        ask.stressDie(roll),
      );
      passSeason(patient, date);
      savePatient(db, patient);
      const now = isDying(patient)
        ? askDeath(db, ask, character)
        : `Now: ${describeHarm(patient) || 'whole'}.`;
      return [...patient.rolls.map(describeRoll), now];
    },
  }));
};
