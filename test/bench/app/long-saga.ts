import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { CovenantFile } from '#electron/document/covenant-file.ts';
import { stockForGrogs } from '#electron/features/armory/targets.ts';
import { saveNote } from '#electron/features/chronicle/notes.ts';
import { depart } from '#electron/features/expeditions/departure.ts';
import { createDraft } from '#electron/features/expeditions/draft-commands.ts';
import { comeHome } from '#electron/features/expeditions/homecoming.ts';
import { foundCovenant } from '#electron/features/founding/found.ts';
import { readVolumes } from '#electron/features/library/texts.ts';
import { addVolume } from '#electron/features/library/volumes.ts';
import { lend } from '#electron/features/loans/commands.ts';
import { enrol, retireCharacter } from '#electron/features/roster/commands.ts';
import { bookSeason } from '#electron/features/seasons/bookings.ts';
import { closeSeason } from '#electron/features/seasons/close.ts';
import { readCopies, startCopy } from '#electron/features/seasons/copies.ts';
import { saveRow } from '#electron/features/treasury/entries.ts';
import { pay, receive } from '#electron/features/treasury/payments.ts';
import { setCharter } from '#electron/features/vis/charter.ts';
import { Planner } from '#electron/session/planner.ts';
import { readSettings } from '#electron/store/settings.ts';
import { addVisSource } from '#electron/store/vis-sources.ts';
import { TEMPLATES } from '#shared/catalogue/templates.ts';
import { characterFacts } from '#shared/characters/character.ts';
import { isWinter, seasonOf, yearOf } from '#shared/covenant/calendar.ts';
import { bookText } from '#shared/items/magic.ts';
import { ARTS } from '#shared/magic/arts.ts';
import { pounds } from '#shared/money/money.ts';
import { visSourceFacts } from '#shared/vis/sources.ts';
import { seeded } from '../../support/seeded.ts';

const [MAGI, SCRIBES, FOLK] = [20, 2, 500];
const [JOINING_AGE, LEAVING_AGE] = [18, 58];
const NAMES =
  'Agnes Baldwin Cecily Drogo Emma Fulk Gisela Hugh Isolde Joan Lambert Mabel Nigel Osbert Rohese'.split(' ');
const PLACES = 'Ely Thorney Ramsey Soham Upwell Crowland Wisbech March Chatteris Sutton Stow'.split(' ');
const SCRIBE = Object.entries({ Latin: 5, 'Magic Theory': 1, 'Profession: Scribe': 4 }).map(
  ([name, score]) => ({
    name,
    score,
    specialty: '',
    puissant: false,
  }),
);

/** Each place in the covenant is always filled: whoever grows old retires or dies, and someone young is taken on. */
function household(db, { upTo, pick, chance }) {
  let joined = 0;
  function takeOn(place, age) {
    const name = `${NAMES[joined % NAMES.length]} of ${PLACES[joined % PLACES.length]} ${++joined}`;
    const known = { name, birthYear: yearOf(readSettings(db).date) - age };
    const arts = Object.fromEntries(ARTS.map((art) => [art, upTo(9)]));
    const { character, gear } = pick(TEMPLATES.slice(0, 6));
    if (place < MAGI)
      return enrol(db, {
        character: characterFacts({ ...known, role: 'magus', strength: 0, arts }),
        gear: [],
      });
    const scribe = place < MAGI + SCRIBES && { title: 'Scribe', abilities: SCRIBE };
    return enrol(db, { character: { ...character, ...known, ...scribe }, gear });
  }
  const people = Array.from({ length: MAGI + FOLK }, (_, place) =>
    takeOn(place, JOINING_AGE + (place % (LEAVING_AGE - JOINING_AGE))),
  );
  function renew(year) {
    for (const [place, { id, birthYear }] of people.entries()) {
      if (year - birthYear < LEAVING_AGE) continue;
      retireCharacter(db, { id, status: chance(0.3) ? 'dead' : 'retired', storeId: null });
      people[place] = takeOn(place, JOINING_AGE);
    }
  }
  return { people, renew };
}

/**
 * A covenant of 20 magi and 500 named folk, played by the product's own commands up to the Winter of its last year,
 * which is booked and still to be closed.
 */
export function playLongSaga(path, dataFolder, years) {
  const random = seeded(1220);
  const { upTo, pick } = random;
  CovenantFile.create(path, dataFolder, (db) => {
    foundCovenant(db, 'Longaevum');
    const planner = new Planner();
    const { people, renew } = household(db, random);
    function acquireBook(number) {
      const [type, subject] = [pick(['summa', 'tractatus', 'tractatus']), pick(ARTS)];
      const text = bookText({
        type,
        subject,
        level: type === 'summa' ? 10 + upTo(10) : null,
        quality: 7 + upTo(4),
      });
      const name = `On ${subject}, book ${number}`;
      addVolume(db, {
        volume: { name, texts: [text], weight: null, notes: '', secret: false, precious: false },
      });
    }
    for (let number = 1; number <= 100; number++) acquireBook(number);
    for (const [place, art] of ARTS.entries())
      addVisSource(
        db,
        visSourceFacts({ name: `The ${art} well`, art, pawns: 10, seasons: [place % 2, 2 + (place % 2)] }),
      );
    setCharter(db, { rule: 'wage', wage: 4, kept: 0, aegisLevel: 40 });
    saveRow(db, 'income', { name: 'The manors', pence: pounds(1500) });
    stockForGrogs(db, { grogs: 24, magi: 3, days: 7 });

    for (let season = 0; season < years * 4; season++) {
      const { date } = readSettings(db);
      if (seasonOf(date) === 0) renew(yearOf(date));
      acquireBook(101 + season);
      const shelf = readVolumes(db).filter(
        ({ absent, due, texts }) => !absent && due === null && texts.length > 0,
      );
      const takeDown = () => shelf.splice(upTo(shelf.length - 1), 1)[0];
      if (seasonOf(date) === 3)
        lend(db, { itemId: takeDown().id, quantity: 1, to: 'Durenmar', due: date + 4 });
      for (const [place, { id: characterId }] of people.slice(0, MAGI).entries()) {
        const { id: itemId, texts } = takeDown();
        const activity = [
          { kind: 'read', itemId, work: texts[0].work },
          { kind: 'study', art: pick(ARTS), whose: 'covenant' },
          { kind: 'extract', whose: 'own' },
          { kind: 'other', words: 'works in the laboratory' },
        ][(place + season) % 4];
        bookSeason(db, { characterId, date, activity, labTotal: 25 });
      }
      const busy = readCopies(db).map(({ characterId }) => characterId);
      for (const { id } of people.slice(MAGI, MAGI + SCRIBES))
        if (!busy.includes(id)) startCopy(db, { characterId: id, itemId: takeDown().id, quick: false });
      const first = MAGI + SCRIBES + upTo(FOLK - SCRIBES - 8);
      const party = people.slice(first, first + 8).map(({ id }) => id);
      const { id } = createDraft(db, { name: `To ${pick(PLACES)}`, days: 4 + upTo(6), party });
      depart(db, { id, whenShort: 'acquire' }, planner);
      comeHome(db, { id, exceptions: [], found: [], dead: [] });
      receive(db, { pence: 1 + upTo(2000), what: 'from the abbot' });
      pay(db, { pence: 1 + upTo(2000), what: 'for glassware' });
      saveNote(db, { text: `The reeve of ${pick(PLACES)} came to complain`, secret: false });
      if (isWinter(date) && season === years * 4 - 1) break;
      closeSeason(db, { seed: 1 });
    }
  }).close();
}

// node test/bench/app/long-saga.ts FILE [YEARS] writes one to look at.
if (import.meta.main) {
  const [file = 'Longaevum.covenant', years = '100'] = process.argv.slice(2);
  const dataFolder = mkdtempSync(join(tmpdir(), 'gregis-saga-'));
  playLongSaga(resolve(file), dataFolder, Number(years));
  rmSync(dataFolder, { recursive: true });
  console.log(`Wrote ${file}`);
}
