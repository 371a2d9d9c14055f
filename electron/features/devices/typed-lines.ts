import { Refusal } from '#shared/refusal.ts';
import { fold, someOf } from '#shared/words.ts';
import type { LineReader } from '../../session/typed-line.ts';
import { characterCalled } from '../../store/characters-called.ts';
import { readDevices } from './list.ts';
import { useDevice } from './uses.ts';

const USE = /^(?:(.+?) uses|use) (?:(?:the|an?|his|her|their) )?(.+)$/i;

/** "Darius uses the wand", "use Lamp without Flame": by words of the device's name, its effect's, or both. */
export const readDeviceLine: LineReader = (db, line) => {
  const [, who, typed] = USE.exec(line) ?? [];
  if (!typed) return null;
  const words = fold(typed).split(/[\s:,]+/);
  const fitting = readDevices(db).flatMap(({ item, stacks }) =>
    (item.effects ?? [{ name: '' }]).flatMap(({ name }, effect) => {
      const text = fold(`${item.name} ${name}`);
      return words.every((word) => text.includes(word)) ? [{ item, stacks, effect, name }] : [];
    }),
  );
  if (fitting.length === 0) return null;
  return () => {
    const userId = who ? characterCalled(db, who).id : undefined;
    const theirs = fitting.filter(({ stacks }) => stacks.some(({ characterId }) => characterId === userId));
    const near = theirs.length > 0 ? theirs : fitting;
    const exact = near.filter(({ item, name }) => [item.name, name].map(fold).includes(fold(typed)));
    const found = exact.length > 0 ? exact : near;
    // Of several alike, the one that has been started on is finished first.
    const [only, ...others] = found.toSorted(
      (a, b) => (a.item.charges || Infinity) - (b.item.charges || Infinity),
    );
    const isAlike = ({ item, name }: (typeof found)[number]): boolean =>
      item.charges !== null && item.name === only?.item.name && name === only.name;
    if (!only || !others.every(isAlike))
      throw new Refusal(
        `“${typed}” could be ${someOf(found.map(({ item, name }) => (name ? `${item.name}: ${name}` : item.name)))}. Say which.`,
      );
    const holderId = only.stacks.find(({ characterId }) => characterId === userId)?.holderId;
    return useDevice(db, { id: only.item.id, effect: only.effect, holderId });
  };
};
