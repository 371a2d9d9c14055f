import { yearOf } from '#shared/covenant/calendar.ts';
import { HANDOUT_SECTIONS, type HandoutSection } from '#shared/documents/choices.ts';
import { type Block, orElse, type Section } from '#shared/documents/document.ts';
import type { Secrets } from '#shared/items/secrets.ts';
import { Refusal } from '#shared/refusal.ts';
import { capitalized } from '#shared/words.ts';
import type { Db } from '../../../document/connection.ts';
import { readSettings } from '../../../store/settings.ts';
import { wholeChronicle } from './chronicle.ts';
import { knownDevices, unidentifiedThings } from './devices.ts';
import { catalogueBlocks } from './library.ts';
import { rosterBlocks } from './roster.ts';
import { accountsBlocks, cashBook, pastYears } from './treasury.ts';
import { visSources, visStocks } from './vis.ts';

const SECTIONS: Record<HandoutSection, (db: Db, secrets: Secrets) => Block[]> = {
  library: catalogueBlocks,
  vis: (db, secrets) => [...visStocks(db, secrets), ...visSources(db)],
  devices: (db, secrets) => [...knownDevices(db, secrets), ...unidentifiedThings(db, secrets)],
  treasury(db, secrets) {
    const year = yearOf(readSettings(db).date);
    return [...accountsBlocks(db, secrets, year), ...cashBook(db, secrets, year), ...pastYears(db, secrets)];
  },
  roster: rosterBlocks,
  chronicle: wholeChronicle,
};

export function handoutSections(
  db: Db,
  secrets: Secrets,
  wanted: readonly HandoutSection[] = HANDOUT_SECTIONS,
): Section[] {
  if (wanted.length === 0) throw new Refusal('Tick at least one section.');
  return HANDOUT_SECTIONS.filter((section) => wanted.includes(section)).map((section) => ({
    title: capitalized(section),
    blocks: orElse(SECTIONS[section](db, secrets), 'Nothing is recorded yet.'),
  }));
}
