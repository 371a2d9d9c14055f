import * as input from '#shared/api/inputs.ts';
import { BOUNDS } from '#shared/bounds.ts';
import type { Character } from '#shared/characters/character.ts';
import { type GameDate, parseDate } from '#shared/covenant/calendar.ts';
import { artCalled } from '#shared/magic/arts.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Activity } from '#shared/seasons/activities.ts';
import { parseWithin } from '#shared/typed/figures.ts';
import { requireArt } from '#shared/vis/typed.ts';
import { fold } from '#shared/words.ts';
import type { Db } from '../../document/connection.ts';
import type { Done } from '../../session/session.ts';
import type { LineReader } from '../../session/typed-line.ts';
import { characterCalled, charactersCalled } from '../../store/characters-called.ts';
import { readSettings } from '../../store/settings.ts';
import { bookSeason } from './bookings.ts';
import { startCopy } from './copies.ts';
import { oneTextOf, textsCalled, thoseThatTeach } from './text-called.ts';

const SEASON = String.raw`(?:\d+ )?(?:spring|summer|autumn|fall|winter)(?:,? (?:of )?\d+)?`;
const NAME_FIRST = new RegExp(String.raw`^([^:]+?)[ ,(–—-]+(${SEASON})\)? ?[:–—-] ?(.+)$`, 'i');
const SEASON_FIRST = new RegExp(`^(${SEASON})[ ,:–—-]+([^:]+?) ?: ?(.+)$`, 'i');
const THIS_SEASON = /^([^:]+?):? ((?:reads|copies|studies|extracts) .+)$/i;

const READ = /^(read(?:s|ing)?|stud(?:y|ies|ying)) (.+)$/i;
const COPY = /^(?:(quickly|carefully) )?cop(?:y|ies|ying) (.+?)(?:,? \(?(quick|careful)(?:ly)?\)?)?$/i;
const STUDY = /^stud(?:y|ies|ying) (.*\bvis\b.*)$/i;
const EXTRACT = /^(?:extract(?:s|ing)?|distill?(?:s|ing)?)(?:$| (?:raw |vim )?(?:vis|vim)\b| for )/i;
const TRAVEL = /^travel(?:s|l?ing)?\b ?(.*)$/i;
const MEND = /^(?:mend|recover|heal|convalesce?)(?:s|ing)?$/i;
const FREE = /^(?:free|nothing|none|[-–—])$/i;
const NOT_THE_ART = /\b(?:from|with|using|raw|vis|the|of|his|her|their|own|covenant(?:['’]s)?)\b|[(),]/gi;

type Booked = Done & { clashes: string[] };

function copy(db: Db, who: Character, date: GameDate, typed: string, quick: boolean): Booked {
  const found = textsCalled(db, typed);
  const whole = found.filter(
    ({ volume, text }) => fold(volume.name) === fold(typed) && text === volume.texts[0],
  );
  const { volume, text } = oneTextOf(db, typed, whole.length > 0 ? whole : found, who, date);
  const work = whole.length > 0 || volume.texts.length === 1 ? undefined : text.work;
  return startCopy(db, { characterId: who.id, itemId: volume.id, work, quick, from: date });
}

function book(db: Db, who: Character, date: GameDate, doing: string): Booked {
  const as = (activity: Activity | null, labTotal?: number): Booked =>
    bookSeason(db, { characterId: who.id, date, activity, labTotal });
  const whose = /\bcovenant\b/i.test(doing) ? 'covenant' : 'own';
  const [, before, copied, after] = COPY.exec(doing) ?? [];
  if (copied) return copy(db, who, date, copied, /quick/i.test(`${before} ${after}`));
  if (EXTRACT.test(doing)) {
    const total = /\b(?:total|crvi|creo vim):? (\S*\d)/i.exec(doing)?.[1];
    return as(
      { kind: 'extract', whose },
      total ? parseWithin('A Lab Total', total, 1, BOUNDS.level) : undefined,
    );
  }
  const [, verb = '', title = ''] = READ.exec(doing) ?? [];
  const studies = /^stud/i.test(verb);
  if (studies && artCalled(title))
    throw new Refusal(`Say how: “studies ${title} from vis”, or “reads ${title} summa”.`);
  const art = STUDY.exec(doing)?.[1]?.replace(NOT_THE_ART, ' ').trim();
  if (art === '') throw new Refusal('Say which Art: “studies Vim from vis”.');
  if (art && artCalled(art)) return as({ kind: 'study', art: requireArt(art), whose });
  const found = title ? textsCalled(db, title) : [];
  if (found.length > 0 || (title && !studies)) {
    const { volume, text } = oneTextOf(db, title, thoseThatTeach(db, found, who), who, date);
    return as({ kind: 'read', itemId: volume.id, work: text.work });
  }
  if (art) requireArt(art);
  if (FREE.test(doing)) return as(null);
  if (MEND.test(doing)) return as({ kind: 'mend' });
  const where = TRAVEL.exec(doing)?.[1];
  return as({ kind: where === undefined ? 'other' : 'travel', words: input.line.parse(where ?? doing) });
}

function partsOf(db: Db, line: string): [who?: string, season?: string, doing?: string] {
  const [, who, season, doing] = NAME_FIRST.exec(line) ?? [];
  if (who) return [who, season, doing];
  const [, first, second, third] = SEASON_FIRST.exec(line) ?? [];
  if (first) return [second, first, third];
  const [, name, work] = THIS_SEASON.exec(line) ?? [];
  return name && charactersCalled(db, name).length > 0 ? [name, undefined, work] : [];
}

/** "Mari, Summer: reads Imaginem summa". With no season it is this one. */
export const readSeasonLine: LineReader = (db, line) => {
  const [who, season, doing] =
    line.length > 3 * BOUNDS.nameLength ? [] : partsOf(db, line.replace(/\s+/g, ' '));
  if (!who || !doing) return null;
  return () => {
    const { date } = readSettings(db);
    const { label, clashes } = book(
      db,
      characterCalled(db, who),
      season ? parseDate(season, date) : date,
      doing,
    );
    return { label: clashes.length > 0 ? `${label} (${clashes.join(' ').replace(/\.$/, '')})` : label };
  };
};
