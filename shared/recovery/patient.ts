import type { Character } from '../characters/character.ts';
import { sum } from '../collections.ts';
import { describeDie, type StressDie, stressTotal } from '../dice/stress-die.ts';
import { FATIGUE_EASE_FACTOR, fatigueLevel, levelsLost, tired, UNCONSCIOUS } from '../health/fatigue.ts';
import { type Fatigue, WOUND_LEVELS, type Wound, type WoundLevel } from '../health/health.ts';
import { healthTerms, isDying } from '../health/penalties.ts';
import { gravityOf, nameWound } from '../health/wounds.ts';
import { ifAny, type Term } from '../total.ts';
import { capitalized, formatNumber, signed } from '../words.ts';
import {
  type Care,
  fatigueVirtueTerms,
  holdingBonus,
  RECOVERY,
  recoveryResult,
  recoveryTerms,
  staminaTerm,
} from './recovery.ts';

/** Gives the die for a roll. The name is the same each time that the same days are played. */
export type Dice = (roll: { name: string; label: string }) => StressDie;

export interface HealthRoll {
  name: string;
  /** "Heavy wound, day 12". */
  label: string;
  /** As it fell. */
  die: string;
  /** "Stamina +1, die 7 = 8; holds on 9, improves on 15". */
  working: string;
  /** "improves to Medium". */
  outcome: string;
}

export const describeRoll = ({ label, working, outcome }: HealthRoll): string =>
  `${label}: ${outcome}. ${working}.`;

/** Source: Core. Days between the rolls for going without, and the Ease Factor of the first. */
const LACKS = { Hunger: 3, Thirst: 1 };
const FIRST_LACK_EASE_FACTOR = 3;

/** A character's health as rolls change it. It is given its dice, and leaves the character as it was. */
export class Patient {
  readonly character: Character;
  readonly virtues: readonly string[];
  readonly rolls: HealthRoll[] = [];
  wounds: Wound[];
  fatigue: Fatigue;
  /** Added to the label of each roll. */
  when = '';
  readonly #care: Care;
  readonly #dice: Dice;
  /** For each wound or other cause, its place among the names of rolls, and how many it has had. */
  readonly #turns = new Map<Wound | string, { key: string; count: number }>();

  constructor(character: Character, care: Care, dice: Dice) {
    this.character = character;
    this.virtues = character.virtues;
    this.wounds = character.wounds.map((wound) => ({ ...wound }));
    this.fatigue = character.fatigue;
    this.#care = care;
    this.#dice = dice;
    for (const [index, wound] of this.wounds.entries())
      this.#turns.set(wound, { key: `wound ${index}`, count: 0 });
  }

  /** Source: Core. */
  rollRecovery(wound: Wound): void {
    const { level } = wound;
    const { holds, improves } = RECOVERY[level];
    const terms = recoveryTerms(this.character, wound, this.#care);
    this.#roll(
      wound,
      `${capitalized(level)} wound`,
      terms,
      `holds on ${holds}, improves on ${improves}`,
      (total) => {
        const result = recoveryResult(level, total);
        if (result !== 'holds') return result === 'improves' ? this.#improve(wound) : this.#worsen(wound);
        Object.assign(wound, { days: 0, bonus: (wound.bonus ?? 0) + holdingBonus(level) });
        return 'holds';
      },
    );
  }

  /** Source: Core. For doing more than the wounds allow: it is on the worst, and can only worsen it. */
  rollStrain(): void {
    const [worst] = this.wounds.toSorted((a, b) => gravityOf(b) - gravityOf(a));
    if (!worst || isDying(this)) return;
    const { level } = worst;
    const terms = recoveryTerms(this.character, worst, this.#care);
    this.#roll(
      'strain',
      `Strain on ${nameWound(level)}`,
      terms,
      `holds on ${RECOVERY[level].holds}`,
      (total) => (recoveryResult(level, total) === 'worsens' ? this.#worsen(worst) : 'holds'),
    );
  }

  /** Source: Core. */
  rollFatigue(encumbrance: number): void {
    const terms = [
      staminaTerm(this.character),
      ...ifAny('Encumbrance', -encumbrance),
      ...fatigueVirtueTerms(this.character),
      ...healthTerms(this),
    ];
    this.#roll('fatigue', 'Fatigue', terms, `needs ${FATIGUE_EASE_FACTOR}`, (total, botched) => {
      if (total >= FATIGUE_EASE_FACTOR) return 'loses nothing';
      this.fatigue = tired(this.fatigue, 'short', botched ? 2 : 1);
      return `loses ${botched ? 'two levels' : 'a level'}, and is ${fatigueLevel(this.fatigue).name}`;
    });
  }

  /** Source: Core. At the end of so many days in a row without food or water. */
  goWithout(lack: keyof typeof LACKS, days: number): void {
    if (days === 0 || days % LACKS[lack] !== 0 || isDying(this)) return;
    const easeFactor = FIRST_LACK_EASE_FACTOR + days / LACKS[lack] - 1;
    const terms = [staminaTerm(this.character), ...healthTerms(this)];
    this.#roll(lack, lack, terms, `needs ${easeFactor}`, (total) => {
      if (total >= easeFactor) return 'loses nothing';
      if (levelsLost(this.fatigue) < UNCONSCIOUS) {
        this.fatigue = { ...tired(this.fatigue, 'long'), deprived: (this.fatigue.deprived ?? 0) + 1 };
        return `loses a level, and is ${fatigueLevel(this.fatigue).name}`;
      }
      const wound = this.wounds.find(({ cause }) => cause === 'deprivation');
      if (wound) return `the wound ${this.#worsen(wound)}`;
      this.wounds.push({ level: 'light', cause: 'deprivation' });
      return `takes ${nameWound('light')}`;
    });
  }

  /** A day passes for these wounds, and the rolls that fall due are made. */
  mend(wounds: readonly Wound[]): void {
    // A wound that changes today starts its interval tomorrow, even if it was another's roll that changed it.
    const due = wounds.filter((wound) => {
      wound.days = (wound.days ?? 0) + 1;
      return wound.days >= RECOVERY[wound.level].days;
    });
    for (const [wound, level] of due.map((one) => [one, one.level] as const))
      for (let left = level === 'incapacitating' ? 2 : 1; left > 0; left--)
        if (wound.level === level && !isDying(this)) this.rollRecovery(wound);
  }

  #change(wound: Wound, level: WoundLevel): string {
    Object.assign(wound, { level, days: 0, bonus: 0 });
    return capitalized(level);
  }

  #improve(wound: Wound): string {
    const level = WOUND_LEVELS[gravityOf(wound) - 1];
    if (!level) {
      this.wounds = this.wounds.filter((other) => other !== wound);
      return 'heals';
    }
    const all = level === 'heavy' ? this.wounds.filter((other) => other.level === 'incapacitating') : [wound];
    for (const one of all) this.#change(one, level);
    return `improves to ${capitalized(level)}`;
  }

  #worsen(wound: Wound): string {
    const level = WOUND_LEVELS[gravityOf(wound) + 1];
    if (level) return `worsens to ${this.#change(wound, level)}`;
    wound.mortal = true;
    return 'kills, once that is confirmed';
  }

  #roll(
    cause: Wound | string,
    what: string,
    terms: Term[],
    needs: string,
    settle: (total: number, botched: boolean) => string,
  ): void {
    const turn = this.#turns.get(cause) ?? {
      key: typeof cause === 'string' ? cause : `wound ${this.#turns.size} anew`,
      count: 0,
    };
    this.#turns.set(cause, turn);
    turn.count += 1;
    const [name, label] = [`${turn.key} ${turn.count}`, `${what}${this.when && `, ${this.when}`}`];
    const rolled = this.#dice({ name, label });
    const total = stressTotal(
      rolled,
      sum(terms, ({ value }) => value ?? 0),
    );
    const die = describeDie(rolled);
    const addends = terms.map((term) => `${term.name} ${signed(term.value ?? 0)}`).join(', ');
    const working = `${addends}, die ${die} = ${total < 0 ? signed(total) : formatNumber(total)}; ${needs}`;
    this.rolls.push({ name, label, die, working, outcome: settle(total, rolled.botched) });
  }
}
