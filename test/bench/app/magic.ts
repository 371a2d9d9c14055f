import { addDevice } from '#electron/features/devices/commands.ts';
import { addVolume } from '#electron/features/library/volumes.ts';
import { setCharter } from '#electron/features/vis/charter.ts';
import { gainVis } from '#electron/features/vis/commands.ts';
import { magiInService } from '#electron/features/vis/stocks.ts';
import { addStore } from '#electron/store/holders.ts';
import { addVisSource } from '#electron/store/vis-sources.ts';
import { bookText, deviceEffect } from '#shared/items/magic.ts';
import { ARTS } from '#shared/magic/arts.ts';
import { TEXT_TYPES } from '#shared/magic/facts.ts';
import { visSourceFacts } from '#shared/vis/sources.ts';
import { deviceFacts } from '../../support/devices.ts';

/** Every Art in every purse, a source of each, a charter, and so many devices. */
export function addMagic(db, devices) {
  const magi = magiInService(db).map(({ id }) => id);
  for (const purse of ['covenant', 'reserve', ...magi])
    gainVis(db, { purse, amounts: ARTS.map((art) => ({ art, pawns: 200 })) });
  for (const art of ARTS)
    addVisSource(db, visSourceFacts({ name: `${art} well`, art, pawns: 8, seasons: [0, 1, 2, 3] }));
  setCharter(db, { rule: 'shares', wage: 0, kept: 10, aegisLevel: 30 });
  for (let index = 0; index < devices; index++) {
    const effects = [3, null].map((usesPerDay) =>
      deviceEffect({ name: `Charm ${index}`, technique: 'Creo', form: 'Ignem', level: 20, usesPerDay }),
    );
    const keeper = index % 2 ? { characterId: magi[index % magi.length], inQuarters: true } : undefined;
    addDevice(db, {
      device: deviceFacts(`Wand ${index}`, effects, { charges: 9 }),
      quantity: 1,
      keeper,
      ownerId: null,
    });
  }
}

/** So many texts: half of them a volume each, and the rest bound five together. */
export function addLibrary(db, count) {
  const storeId = addStore(db, 'store', 'Library');
  const text = (index) =>
    bookText({
      type: TEXT_TYPES[index % 3],
      subject: ARTS[index % 14],
      level: 1 + (index % 20),
      quality: 5 + (index % 11),
      author: `Author ${index % 90}`,
    });
  for (let index = 0; index < count; ) {
    const texts = Array.from({ length: index < count / 2 ? 1 : 5 }, () => text(index++));
    addVolume(db, {
      storeId,
      volume: { name: `Codex ${index}`, texts, weight: null, notes: '', secret: false, precious: false },
    });
  }
}
