import type { AccountLine } from '#shared/expedition/account.ts';
import { type CombatProfile, combatProfileOf } from '#shared/expedition/combat-profile.ts';
import { conflictsOf } from '#shared/expedition/conflicts.ts';
import type { Draft, Shares } from '#shared/expedition/draft.ts';
import { loadFiguresOf, loadsOf } from '#shared/expedition/loading.ts';
import {
  describeParty,
  type FullManifest,
  type Heading,
  type Manifest,
  manifestOf,
  withCombatProfiles,
} from '#shared/expedition/manifest.ts';
import type { Traveller } from '#shared/expedition/party.ts';
import { type HandOver, handOvers, type Plan, shortagesOf, stalledCarts } from '#shared/expedition/plan.ts';
import { leftAtHome } from '#shared/expedition/requirements.ts';
import { allowedCarriers } from '#shared/expedition/sharing.ts';
import { nameThing, type Thing, thingOf } from '#shared/expedition/thing.ts';
import type { Placing } from '#shared/expedition/why.ts';
import type { Db } from '../../document/connection.ts';
import { requireRow } from '../../document/rows.ts';
import type { Planner } from '../../session/planner.ts';
import { whoIsAway } from '../../store/characters.ts';
import {
  type Expedition,
  headingOf,
  readExpedition,
  readFrozen,
  readParty,
  requireStatus,
  revisionOf,
} from '../../store/expeditions.ts';
import { readDraft } from '../../store/read-draft.ts';
import { readSettings } from '../../store/settings.ts';
import { readMissingKit } from '../../store/usual-kit.ts';
import { nameMissing } from './candidates.ts';

/** The manifest of a plan, which says too what is short and what stays. */
export const draftManifest = (heading: Heading, draft: Draft, plan: Plan): Manifest =>
  manifestOf(heading, {
    party: plan.party,
    shortages: shortagesOf(plan.demand, draft.stock),
    leftBehind: plan.leftBehind,
    leftAtHome: [
      ...draft.things
        .filter(({ staysHome }) => staysHome)
        .map(({ item }) => ({ itemId: item.id, name: item.name, holder: null })),
      ...draft.party.flatMap((traveller) =>
        traveller.gear
          .filter((gear) => leftAtHome(traveller, gear))
          .map((gear) => ({
            itemId: gear.item.id,
            name: nameThing(thingOf(gear)),
            holder: traveller.character.name,
          })),
      ),
    ],
    proven: plan.sharing.proven,
  });

export interface Board {
  terms: Omit<Expedition, 'previous'>;
  manifest: Manifest;
  cargo: Thing[];
  /** What the storyguide has ruled is not to go. */
  staying: Pick<Thing, 'itemId' | 'name'>[];
  /** By the item's id. */
  placings: Record<number, Placing>;
  pinned: Shares;
  /** What the last change moved from one back to another. */
  moved: HandOver[];
  conflicts: string[];
  /** Carts that lack a team or a driver, and so take nothing. */
  stalled: number[];
  /** Those who would go without part of their usual kit. */
  lacking: { id: number; name: string; things: string[] }[];
  /** Those of the party who are on the road with another. */
  away: { id: number; name: string; on: string }[];
}

export async function readBoard(db: Db, { id }: { id: number }, planner: Planner): Promise<Board> {
  const expedition = requireStatus(db, id, 'draft');
  const { previous, ...terms } = expedition;
  const [draft, heading] = [readDraft(db, expedition), headingOf(db, expedition, 0)];
  const plan = await planner.show(id, draft);
  const manifest = draftManifest(heading, draft, plan);
  const placings: Board['placings'] = {};
  for (const need of plan.needs) {
    const orders = draft.things.find(({ item }) => item.id === need.item.id);
    const known = placings[need.item.id];
    placings[need.item.id] = {
      reasons: [...(known?.reasons ?? []), need.reason],
      required: Boolean(known?.required) || !need.cargo,
      only: allowedCarriers(need, orders),
      spread: orders?.spread ?? Boolean(known?.spread || need.spread),
    };
  }
  const missingKit = readMissingKit(
    db,
    manifest.carriers.map((carrier) => carrier.id),
  );
  const absences = whoIsAway(db);
  const away = manifest.carriers.flatMap(({ id: characterId, name }) => {
    const absence = absences.get(characterId);
    return absence ? { id: characterId, name, on: absence.name } : [];
  });
  return {
    away,
    terms,
    manifest,
    cargo: draft.things
      .filter(({ cargo }) => cargo > 0)
      .map(({ item, cargo }) => thingOf({ item, quantity: cargo })),
    staying: draft.things
      .filter(({ staysHome }) => staysHome)
      .map(({ item }) => ({ itemId: item.id, name: item.name })),
    placings,
    stalled: stalledCarts(draft.party),
    pinned: plan.sharing.pinned,
    moved: previous ? handOvers(previous, plan.sharing.shares) : [],
    conflicts: conflictsOf(manifest, plan, draft),
    lacking: draft.party.flatMap(({ character: { id: characterId, name }, ...orders }) => {
      const things = nameMissing(missingKit.get(characterId), orders);
      return things.length > 0 ? { id: characterId, name, things } : [];
    }),
  };
}

/** What would be printed. Once a party has left that is the frozen copy, unless its present state is asked for. */
export async function readManifest(
  db: Db,
  { id, current }: { id: number; current?: boolean },
  planner: Planner,
): Promise<FullManifest> {
  const expedition = readExpedition(db, id);
  if (expedition.status === 'draft') {
    const [draft, heading] = [readDraft(db, expedition), headingOf(db, expedition, 0)];
    const plan = await planner.show(id, draft);
    return withCombatProfiles(draftManifest(heading, draft, plan), plan.party);
  }
  const frozen = readFrozen(db, id).manifest;
  if (!current || expedition.status === 'closed') return frozen;
  const party = readParty(db, id);
  const { shortages, leftBehind, leftAtHome } = frozen;
  const manifest = manifestOf(headingOf(db, expedition, revisionOf(db, id)), { party });
  return withCombatProfiles({ ...manifest, shortages, leftBehind, leftAtHome }, party);
}

/** One traveller's combat lines and bonuses, as planned or as they stand on the road. */
export function readCombatProfile(
  db: Db,
  { id, characterId }: { id: number; characterId: number },
  planner: Planner,
): CombatProfile | null {
  const expedition = readExpedition(db, id);
  const party: Traveller[] =
    expedition.status === 'draft' ? planner.now(readDraft(db, expedition)).party : readParty(db, id);
  const traveller = requireRow(
    party.find(({ character }) => character.id === characterId),
    'traveller',
  );
  const { weighPacks, houseRules } = readSettings(db);
  return combatProfileOf(
    traveller,
    loadFiguresOf(traveller, loadsOf(party, weighPacks).get(characterId) ?? []),
    houseRules,
  );
}

/** An expedition that has come home. */
export function readRecord(
  db: Db,
  { id }: { id: number },
): { party: string; dead: string[]; account: AccountLine[] } {
  const party = readParty(db, id);
  return {
    party: describeParty(party.map(({ character }) => character)),
    dead: party.filter(({ state }) => state === 'dead').map(({ character }) => character.name),
    account: readFrozen(db, id).account ?? [],
  };
}
