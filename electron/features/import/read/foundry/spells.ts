import { z } from 'zod';
import { deviceEffect } from '#shared/items/magic.ts';
import { artCalled, FORMS, TECHNIQUES } from '#shared/magic/arts.ts';
import type { Effect } from '#shared/magic/facts.ts';
import { LOWEST_RITUAL, withMagnitudes } from '#shared/magic/spell-level.ts';
import { FREQUENCIES } from '../../../../formats/foundry/keys.ts';
import { choice, flag, lenient, number, setting, text } from './fields.ts';

const requisites = lenient(z.record(z.string(), flag));

/** A spell or an enchantment. */
export const spellShape = z.object({
  type: text,
  technique: choice,
  form: choice,
  'technique-req': requisites,
  'form-req': requisites,
  range: choice,
  duration: choice,
  target: choice,
  level: number,
  baseLevel: number,
  complexity: number,
  targetSize: number,
  enhancingRequisite: lenient(z.coerce.number()),
  ritual: flag,
  general: flag,
  levelOffset: number,
  effectfrequency: number,
  penetration: number,
  maintainConc: flag,
  environmentalTrigger: setting,
  restrictedUse: setting,
  linkedTrigger: setting,
  customModifier: number,
});
type Spell = z.infer<typeof spellShape>;

/** Foundry's keys, in order of the magnitudes that they add. */
const MAGNITUDES = {
  range: [
    'personal special other',
    'touch eye prop',
    'voice road presence cross',
    'sight ww line veil',
    'arc symbol communion network ground',
  ],
  duration: [
    'moment special other if event',
    'conc diam held while recitation office focus storm perf dream minutes',
    'sun ring mm not devotion sabbath geas hour+1 cursed hours season',
    'moon fire bargain holy40 fast arcr days rune',
    'year condition year+1 symbol hidden aura grace faerie forsaken sign',
    '19year',
  ],
  target: [
    'ind circle special other taste flavor sin dream unborn inscription',
    'part touch texture medium carc',
    'group room smell scent faith passion road',
    'struct hearing bloodline sound bw',
    'bound sight spectacle symbol dominion community network',
  ],
};

/** −1 for one that is not known. */
const magnitudesOf = (spell: Spell, parameter: keyof typeof MAGNITUDES): number => {
  const key = spell[parameter];
  return key ? MAGNITUDES[parameter].findIndex((keys) => keys.split(' ').includes(key)) : 0;
};

/** Foundry stores no level but a raw one's, and works it out so. Null if that cannot be done here. */
function levelOf(spell: Spell, inDevice: boolean): number | null {
  const { baseLevel, complexity = 0, targetSize = 0, enhancingRequisite = 0, penetration = 0 } = spell;
  if (spell.type === 'raw' || baseLevel === undefined) return spell.level ?? null;
  const [range, duration, target] = [
    magnitudesOf(spell, 'range'),
    magnitudesOf(spell, 'duration'),
    magnitudesOf(spell, 'target'),
  ];
  if (Math.min(range, duration, target) < 0) return null;
  const level = withMagnitudes(
    baseLevel,
    range + duration + target + complexity + targetSize + enhancingRequisite,
  );
  const offset = spell.general ? (spell.levelOffset ?? 0) : 0;
  const isRitual = spell.ritual || duration > 3 || spell.target === 'bound';
  if (!inDevice) return (isRitual ? Math.max(level, LOWEST_RITUAL) : level) + offset;
  const conditions = [spell.environmentalTrigger, spell.restrictedUse, spell.linkedTrigger].filter(Boolean);
  return (
    level +
    offset +
    (spell.effectfrequency ?? 0) +
    Math.ceil(penetration / 2) +
    (spell.maintainConc ? 5 : 0) +
    conditions.length * 3 +
    (spell.customModifier ?? 0)
  );
}

export function effectOf(name: string, spell: Spell, inDevice: boolean): Effect {
  const triggers = [spell.environmentalTrigger, spell.linkedTrigger].filter(
    (one) => typeof one === 'string' && !/^(true)?$/.test(one),
  );
  return deviceEffect({
    name,
    technique: TECHNIQUES.find((art) => art === artCalled(spell.technique ?? '')) ?? null,
    form: FORMS.find((art) => art === artCalled(spell.form ?? '')) ?? null,
    requisites: Object.entries({ ...spell['technique-req'], ...spell['form-req'] }).flatMap(
      ([key, needed]) => (needed && artCalled(key)) || [],
    ),
    level: levelOf(spell, inDevice),
    penetration: spell.penetration ?? 0,
    trigger: triggers.join('; '),
    usesPerDay: FREQUENCIES.get(spell.effectfrequency ?? -1) ?? null,
  });
}
