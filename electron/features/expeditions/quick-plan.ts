import { eq } from 'drizzle-orm';
import type { Character } from '#shared/characters/character.ts';
import { isBoat } from '#shared/characters/vehicles.ts';
import { withVehiclesCrewed } from '#shared/expedition/haulage.ts';
import { type FullManifest, withCombatProfiles } from '#shared/expedition/manifest.ts';
import { requireCarriers } from '#shared/expedition/party.ts';
import { planDraft } from '#shared/expedition/plan.ts';
import type { Db } from '../../document/connection.ts';
import { characters } from '../../document/schema.ts';
import { readCharacters, requireCharacter } from '../../store/characters.ts';
import { headingOf, travellersOf } from '../../store/expeditions.ts';
import { draftFor } from '../../store/read-draft.ts';
import { draftManifest } from './board.ts';

function named(db: Db, names: string[]): Character[] {
  const found = names.map((name) => requireCharacter(db, name));
  return [...new Map(found.map((character) => [character.id, character])).values()];
}

/** A plan for those named, or for everyone, that saves nothing. */
export function quickPlan(
  db: Db,
  { name, days, party: names }: { name: string; days: number; party?: string[] },
): FullManifest {
  // A boat sets everyone's pace, so it goes only when it is named.
  const party = travellersOf(
    db,
    names
      ? named(db, names)
      : readCharacters(db, eq(characters.status, 'active')).filter((one) => !isBoat(one)),
  );
  requireCarriers(party);
  const draft = draftFor(db, withVehiclesCrewed(party), { days });
  const trip = {
    name,
    days,
    destination: '',
    leaderId: null,
    date: draft.settings.date,
    daysPassed: 0,
    wine: false,
    journey: null,
  };
  const plan = planDraft(draft);
  return withCombatProfiles(
    draftManifest(headingOf(db, { ...trip, status: 'draft' }, 0), draft, plan),
    plan.party,
  );
}
