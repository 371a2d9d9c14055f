import { eq } from 'drizzle-orm';
import { type Card, type CardParty, cardsOf } from '#shared/documents/cards.ts';
import { carrierForPlayers } from '#shared/documents/manifest.ts';
import { carrierOf } from '#shared/expedition/carrier.ts';
import { combatProfileOf } from '#shared/expedition/combat-profile.ts';
import { standingLoads } from '#shared/expedition/loading.ts';
import type { FullManifest } from '#shared/expedition/manifest.ts';
import { describeRevision } from '#shared/expedition/manifest-words.ts';
import { kindOf } from '#shared/items/item.ts';
import { isKnown, type Secrets } from '#shared/items/secrets.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Db } from '../../../document/connection.ts';
import { among } from '../../../document/rows.ts';
import { characters } from '../../../document/schema.ts';
import { readCharacters } from '../../../store/characters.ts';
import { travellersOf } from '../../../store/expeditions.ts';
import { readItems } from '../../../store/items.ts';
import { readSettings } from '../../../store/settings.ts';

function withMagic(db: Db, secrets: Secrets, party: Omit<CardParty, 'magic'>): Card[] {
  const ids = new Set(party.carriers.flatMap(({ things }) => things.map(({ itemId }) => itemId)));
  const magic = [...readItems(db, ids)].filter(
    ([id, item]) => isKnown(secrets, id) && (kindOf(item) === 'vis' || item.effects || item.charges !== null),
  );
  return cardsOf({ ...party, magic: new Map(magic) });
}

/** Of a manifest that is already as players may know it. */
export const partyCards = (db: Db, secrets: Secrets, manifest: FullManifest): Card[] =>
  withMagic(db, secrets, {
    ...manifest,
    trip: { edition: describeRevision(manifest), foodDays: manifest.food.days },
  });

/** With standing gear and no pack. */
export function rosterCards(db: Db, secrets: Secrets, characterIds?: number[]): Card[] {
  const roster = readCharacters(
    db,
    characterIds ? among(characters.id, characterIds) : eq(characters.status, 'active'),
  );
  if (roster.length === 0) throw new Refusal('Nobody is on the roster yet, so there are no cards to print.');
  const { houseRules } = readSettings(db);
  const shown = travellersOf(db, roster).map((traveller) => {
    const carrier = carrierOf(traveller, [traveller], standingLoads(traveller.gear));
    return carrierForPlayers(secrets, carrier, combatProfileOf(traveller, carrier, houseRules));
  });
  return withMagic(db, secrets, {
    carriers: shown.map(([carrier]) => carrier),
    combatProfiles: Object.fromEntries(shown.map(([{ id }, profile]) => [id, profile])),
    trip: null,
  });
}
