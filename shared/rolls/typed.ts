import { characteristicCalled } from '../characters/characteristics.ts';
import { Refusal } from '../refusal.ts';
import { fold, listed } from '../words.ts';
import { activityCalled } from './activities.ts';
import type { Roll } from './roll.ts';

export const HIGHEST_EASE_FACTOR = 60;

const FILLER = /^(vs?|versus|against|ef|ease|factor|less|minus|plus|roll)$/;
const ENCUMBRANCE = /^enc(umbrance)?$/;
const BURDEN = /^bur(den)?$/;
const MOST_WORDS = 16;

const wordsIn = (text: string): string[] => fold(text).match(/[\p{L}\d']+/gu) ?? [];

/** The Ability that the most of these words spell, or begin to, and the words left over. */
function takeAbility(
  words: string[],
  abilities: readonly string[],
): [ability: string, rest: string[]] | null {
  const spelt = abilities.map((name) => ({ name, words: wordsIn(name).join(' ') }));
  for (let count = words.length; count > 0; count--) {
    const typed = words.slice(0, count).join(' ');
    const exact = spelt.find((one) => one.words === typed);
    const begun = typed.length < 3 ? [] : spelt.filter((one) => ` ${one.words}`.includes(` ${typed}`));
    const [found, other] = exact ? [exact] : begun;
    if (other)
      throw new Refusal(
        `“${typed}” may be ${listed(begun.slice(0, 4).map(({ name }) => name))}. Type more of it.`,
      );
    if (found) return [found.name, words.slice(count)];
  }
  return null;
}

/** "dex athletics enc 12", "Str + Athletics (climbing) vs 9" or "climb 9". Null for text that is no roll. */
export function parseRoll(typed: string, abilities: () => readonly string[]): Roll | null {
  const all = wordsIn(typed).filter((word) => !FILLER.test(word));
  if (all.length < 2 || all.length > MOST_WORDS) return null;
  const [figure, second] = all.filter((word) => /^\d+$/.test(word));
  const words = all.filter((word) => !/^\d+$/.test(word) && !ENCUMBRANCE.test(word) && !BURDEN.test(word));
  const characteristic = characteristicCalled(words[0] ?? '');
  const said = characteristic ? words.slice(1) : words;
  const alone = activityCalled(said.join(' '));
  if (!characteristic && !(alone && figure)) return null;

  // Until there is an Ease Factor, it may as well be the start of a search.
  const taken = alone || said.length === 0 ? null : takeAbility(said, abilities());
  if (!alone && !taken && said.length > 0) {
    if (!figure) return null;
    throw new Refusal(`Nobody has an Ability called “${said.join(' ')}”.`);
  }
  if (second) throw new Refusal('A roll has one Ease Factor.');
  if (Number(figure) > HIGHEST_EASE_FACTOR)
    throw new Refusal(`An Ease Factor is ${HIGHEST_EASE_FACTOR} at most.`);

  const task = taken?.[1].join(' ') ?? '';
  const activity = alone ?? activityCalled(task);
  const less = all.some((word) => BURDEN.test(word))
    ? 'Burden'
    : all.some((word) => ENCUMBRANCE.test(word))
      ? 'Encumbrance'
      : null;
  return {
    characteristic: characteristic ?? alone?.characteristic ?? 'dexterity',
    ability: taken?.[0] ?? alone?.ability ?? '',
    task: activity?.task ?? task,
    less: less ?? activity?.less ?? null,
    easeFactor: figure ? Number(figure) : null,
  };
}
