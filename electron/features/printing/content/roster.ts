import { eq } from 'drizzle-orm';
import { describeRole, type Role } from '#shared/characters/character.ts';
import { formatDate, yearOf } from '#shared/covenant/calendar.ts';
import { type Block, countCell, figures, table, words } from '#shared/documents/document.ts';
import { describeHealth } from '#shared/health/penalties.ts';
import { byName } from '#shared/words.ts';
import type { Db } from '../../../document/connection.ts';
import { characters } from '../../../document/schema.ts';
import { readCharacters, whoIsAway } from '../../../store/characters.ts';
import { readSettings } from '../../../store/settings.ts';
import { readRollOfTheDead } from '../../chronicle/dead.ts';

const PRECEDENCE: Role[] = ['magus', 'companion', 'grog', 'beast', 'cart'];

export function rosterBlocks(db: Db): Block[] {
  const [away, year] = [whoIsAway(db), yearOf(readSettings(db).date)];
  const roster = readCharacters(db, eq(characters.status, 'active')).sort(
    (a, b) => PRECEDENCE.indexOf(a.role) - PRECEDENCE.indexOf(b.role) || byName(a, b),
  );
  const dead = table(
    'Roll of the dead',
    [words('Name'), figures('Age'), words('Died')],
    readRollOfTheDead(db).map(({ name, role, age, date, expedition }) => [
      { text: name, aside: role },
      countCell(age),
      { text: date === null ? '' : formatDate(date), aside: expedition ?? '', value: date ?? 0 },
    ]),
  );
  return [
    ...table(
      'In service',
      [words('Name'), words('Role'), figures('Age'), words('Now')],
      roster.map((one) => [
        { text: one.name, aside: one.player && `played by ${one.player}` },
        describeRole(one),
        countCell(one.birthYear === null ? null : year - one.birthYear),
        {
          text: away.has(one.id) ? 'Away' : 'Home',
          aside: [away.get(one.id)?.name, describeHealth(one)].filter(Boolean).join('; '),
        },
      ]),
    ),
    ...(dead.length > 0 ? [{ type: 'fold' as const, title: 'The dead', open: false, blocks: dead }] : []),
  ];
}
