import * as input from '#shared/api/inputs.ts';
import { formatDate } from '#shared/covenant/calendar.ts';
import { freshSeed, MOST_SEED } from '#shared/dice/roller.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Checklist, ChecklistLine } from '#shared/seasons/checklist.ts';
import { counted } from '#shared/words.ts';
import type { Db } from '../../document/connection.ts';
import { closeSeason } from '../../features/seasons/close.ts';
import type { Done, Session } from '../../session/session.ts';
import { readSettings } from '../../store/settings.ts';
import { say } from './printable.ts';

const MOST_SEASONS = 400;

function describeLine({ title, detail, state, outcome, warnings, fields }: ChecklistLine): string[] {
  const dice = fields
    .filter(({ kind }) => kind === 'die')
    .map(({ label, proposed }) => `${label}: ${proposed}`);
  return [
    `  ${title}: ${detail}`,
    ...(dice.length > 0 ? [`    Rolled ${dice.join('; ')}`] : []),
    ...outcome.map((line) => `    ${state === 'refused' ? 'Not done. ' : ''}${line}`),
    ...warnings.map((warning) => `    ? ${warning}`),
  ];
}

export function closeSeasons(
  session: Session,
  options: { count?: number; seed?: number; dryRun?: boolean },
): void {
  const count = input.whole('The number of seasons', 1, MOST_SEASONS).parse(options.count ?? 1);
  const seed = input.whole('A seed', 0, MOST_SEED).parse(options.seed ?? freshSeed());
  function closeAll(db: Db): Done & { closed: Checklist[]; now: string } {
    const closed = Array.from({ length: count }, () => closeSeason(db, { seed }));
    return { label: `Close ${counted(count, 'season')}`, closed, now: formatDate(readSettings(db).date) };
  }
  // The command line has no undo, so there is always a backup from just before.
  if (!options.dryRun && !session.keeping.opened())
    throw new Refusal(`${session.keeping.caution} No season was closed.`);
  const { closed, now } = options.dryRun ? session.rehearse(closeAll) : session.dispatch(closeAll);
  const rolled = closed.some(({ lines }) =>
    lines.some(({ fields }) => fields.some(({ kind }) => kind === 'die')),
  );
  say(
    [
      ...closed.flatMap(({ date, lines }) => [
        formatDate(date),
        ...(lines.length > 0 ? lines.flatMap(describeLine) : ['  Nothing fell due.']),
      ]),
      ...(rolled ? [`The dice were rolled with --seed ${seed}.`] : []),
      options.dryRun ? `It would be ${now}. This was a dry run, so nothing was saved.` : `It is now ${now}.`,
    ].join('\n'),
  );
}
