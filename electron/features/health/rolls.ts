import { asItStands } from '#shared/expedition/carrier.ts';
import { isDying } from '#shared/health/penalties.ts';
import { Patient } from '#shared/recovery/patient.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Db } from '../../document/connection.ts';
import type { Done } from '../../session/session.ts';
import { type DiceInput, diceFor, type RollsMade, rollsOf, savePatient } from '../../store/health.ts';
import { manifestNow } from '../road/view.ts';
import { readSheet } from '../roster/queries.ts';
import { careFor, changeHealth, roadOf } from './whereabouts.ts';
import { requireWound } from './wounds.ts';

interface Asked extends DiceInput {
  id: number;
  roll: { kind: 'recovery'; index: number } | { kind: 'strain' } | { kind: 'fatigue' };
  magic?: number;
}

function encumbranceNow(db: Db, id: number): number {
  const road = roadOf(db, id);
  const carrier = road && manifestNow(road).carriers.find((one) => one.id === id);
  return (carrier ? asItStands(carrier).marching : readSheet(db, { id }).standing).encumbrance;
}

/** One roll that the storyguide calls for. */
export function makeRoll(db: Db, { id, roll, magic, ...dice }: Asked): Done & { rolls: RollsMade[] } {
  const rolls = changeHealth(db, [id], (character, when) => {
    const { name } = character;
    if (isDying(character)) throw new Refusal(`${name} is at death's door. Say first whether they die.`);
    const patient = new Patient(character, { ...careFor(db, id), magic }, diceFor(dice, id));
    if (roll.kind === 'fatigue') patient.rollFatigue(encumbranceNow(db, id));
    else if (roll.kind === 'strain') patient.rollStrain();
    else patient.rollRecovery(requireWound({ name, wounds: patient.wounds }, roll.index));
    if (patient.rolls.length === 0) throw new Refusal(`${name} has no wound to strain.`);
    savePatient(db, patient, when);
    return rollsOf(patient);
  });
  const [made] = rolls;
  return { rolls, label: `${made?.name}: ${made?.rolls[0]?.label}: ${made?.rolls[0]?.outcome}` };
}
