import { eq } from 'drizzle-orm';
import type { Character } from '#shared/character.ts';
import { withCartsCrewed } from '#shared/expedition/haulage.ts';
import { type FullManifest, withProwess } from '#shared/expedition/manifest.ts';
import { requireCarriers, settingOut, type Traveller } from '#shared/expedition/party.ts';
import { planDraft } from '#shared/expedition/plan.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Db } from '../document/connection.ts';
import { characters } from '../document/schema.ts';
import { findCharacter, readCharacters } from '../roster/characters.ts';
import { readGear } from '../roster/gear.ts';
import { draftManifest } from './board.ts';
import { draftFor } from './draft.ts';
import { headingOf, inMarchingOrder, standingGear } from './records.ts';

/** These characters as they would join a party. */
export function travellersOf(db: Db, roster: readonly Character[]): Traveller[] {
  const gear = readGear(
    db,
    roster.map(({ id }) => id),
  );
  return roster
    .map((character) => settingOut(character, standingGear(gear.get(character.id))))
    .sort(inMarchingOrder);
}

function named(db: Db, names: string[]): Character[] {
  const found = names.map((name) => {
    const character = findCharacter(db, name);
    if (!character) throw new Refusal(`Nobody in service is called “${name}”.`);
    return character;
  });
  return [...new Map(found.map((character) => [character.id, character])).values()];
}

/** A plan for those named, or for everyone, that saves nothing. */
export function quickPlan(
  db: Db,
  { name, days, party: names }: { name: string; days: number; party?: string[] },
): FullManifest {
  const party = travellersOf(
    db,
    names ? named(db, names) : readCharacters(db, eq(characters.status, 'active')),
  );
  requireCarriers(party);
  const draft = draftFor(db, withCartsCrewed(party), { days });
  const trip = {
    name,
    days,
    destination: '',
    leaderId: null,
    date: draft.settings.date,
    daysPassed: 0,
    wine: false,
  };
  const plan = planDraft(draft);
  return withProwess(draftManifest(headingOf(db, { ...trip, status: 'draft' }, 0), draft, plan), plan.party);
}
