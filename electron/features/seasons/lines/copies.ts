import { copyCautions, isCopied, unitOfWork, whyCorrupt, workToCopy } from '#shared/library/copying.ts';
import type { Stint } from '#shared/seasons/schedule.ts';
import { capitalized, someOf } from '#shared/words.ts';
import type { Db } from '../../../document/connection.ts';
import type { Ask } from '../ask.ts';
import { noteDone } from '../bookings.ts';
import { advanceCopy, describeProgress, finishCopy } from '../copies.ts';
import { type LineKind, requireNoClash } from '../line.ts';
import { readSchedule } from '../schedule.ts';

function workOn(db: Db, { worker, copy, done: proposed, clashes }: Stint, ask: Ask): string {
  requireNoClash(ask, clashes, copy.overruled);
  const [only, another] = copy.texts;
  const isCounted = only && !another && only.type !== 'tractatus';
  const done = isCounted
    ? [ask.whole(`${capitalized(unitOfWork(only))}s so far`, proposed[0] ?? 0, 0, workToCopy(only))]
    : proposed;
  const isDone = isCopied({ ...copy, done });
  if (!(isCounted ? isDone : ask.tick('Finished', isDone))) {
    advanceCopy(db, copy, done);
    return `The copy stands at ${describeProgress({ ...copy, done })}.`;
  }
  const sound = copy.texts.filter((text) => !whyCorrupt(worker, text));
  const isCorrupt = sound.length < copy.texts.length && ask.tick('Corrupt', true);
  const name = finishCopy(db, copy, isCorrupt ? sound : copy.texts);
  return `${name} goes to ${copy.kept ? `${worker.name}’s quarters` : 'the library'}.`;
}

export const copyLines: LineKind = (db, date) => {
  const copied = new Map<number, string[]>();
  return readSchedule(db, date).stints.map((stint) => ({
    key: `copy ${stint.copy.id}`,
    heading: 'The season’s work',
    title: stint.worker.name,
    detail: `Copies ${stint.copy.name}${stint.copy.quick ? ' quickly' : ''}`,
    warnings: copyCautions(stint.worker, stint.copy.texts),
    run(ask) {
      const [outcome, characterId] = [workOn(db, stint, ask), stint.worker.id];
      const names = [...(copied.get(characterId) ?? []), stint.copy.name];
      copied.set(characterId, names);
      noteDone(db, { characterId, date }, `copies ${someOf(names)}`);
      return [outcome];
    },
  }));
};
