import type { ItemFacts } from '#shared/items/item.ts';
import { isSpellText } from '#shared/items/magic.ts';
import { type Art, artCalled, FORMS, TECHNIQUES } from '#shared/magic/arts.ts';
import type { BookText, Effect } from '#shared/magic/facts.ts';
import { keyOfAbility } from '../../../formats/foundry/abilities.ts';
import { FREQUENCIES } from '../../../formats/foundry/keys.ts';
import { artKey, idFor, paragraphs } from './documents.ts';

/** Foundry cannot leave an Art unsaid. */
export const UNKNOWN_ART: Art = 'Vim';

const spellArts = ({ technique, form }: Pick<Effect, 'technique' | 'form'>): object => ({
  technique: { value: artKey(technique ?? 'Creo') },
  form: { value: artKey(form ?? UNKNOWN_ART) },
});

/** Foundry works a level out. With the default range, duration and target, it is the base and a device's additions. */
function effectFields(effect: Effect): object {
  const { level, penetration, requisites, trigger, usesPerDay } = effect;
  const needs = (arts: readonly Art[]): object =>
    Object.fromEntries(arts.map((art) => [artKey(art), requisites.includes(art)]));
  const wanted = usesPerDay === 'unlimited' ? Infinity : (usesPerDay ?? 1);
  const [frequency = 0] = [...FREQUENCIES].find(([, uses]) => uses === 'unlimited' || uses >= wanted) ?? [];
  const base = level === null ? 1 : level - frequency - Math.ceil(penetration / 2);
  return {
    description: paragraphs(trigger && `Trigger: ${trigger}`, level === null && 'Its level is not known.'),
    ...spellArts(effect),
    'technique-req': needs(TECHNIQUES),
    'form-req': needs(FORMS),
    baseLevel: Math.max(1, base),
    customModifier: Math.min(0, base - 1),
    effectfrequency: String(frequency),
    penetration,
  };
}

export function enchantmentFields({ name, category, effects, charges }: ItemFacts): object {
  if (!effects && charges === null && category !== 'enchanted') return {};
  const receptacleId = idFor('receptacle', name);
  const lasting = effects && effects.length > 1 ? 'major' : 'lesser';
  return {
    state: 'enchanted',
    enchantments: {
      state: charges === null ? lasting : 'charged',
      charges: charges ?? 1,
      originalCharges: charges || 1,
      aspects: [],
      capacities: [{ id: receptacleId }],
      effects: (effects ?? []).map((effect) => ({
        name: effect.name,
        type: 'enchantment',
        receptacleId,
        system: effectFields(effect),
      })),
    },
  };
}

export const labTextFields = (text: BookText): Record<string, unknown> => ({
  type: 'spell',
  ...spellArts(text),
  baseLevel: text.level || 1,
  level: text.level || 1,
  author: text.author,
  language: text.language,
});

function subjectFields(subject: string): object {
  const [art, spellName] = [artCalled(subject), /^(.*) \(mastery\)$/i.exec(subject)?.[1]];
  if (art) return { category: 'art', art: artKey(art) };
  if (spellName) return { category: 'mastery', spellName };
  const { key, option } = keyOfAbility(subject);
  return { category: 'ability', key, option };
}

export function topicOf(text: BookText): object {
  const { type, subject, level, quality, author, language } = text;
  if (isSpellText(text))
    return {
      category: 'labText',
      labtextTitle: subject || type,
      labtext: labTextFields(text),
      author,
      language,
    };
  return {
    ...subjectFields(subject),
    type: type === 'summa' ? 'Summa' : 'Tractatus',
    level: level ?? 0,
    quality: quality ?? 0,
    author,
    language,
  };
}
