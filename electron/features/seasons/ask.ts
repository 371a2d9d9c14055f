import { silver } from '#shared/api/money-inputs.ts';
import { seededD10 } from '#shared/dice/roller.ts';
import { describeDie, parseStressDie, type StressDie, stressDie } from '#shared/dice/stress-die.ts';
import { formatMoney, parsePounds } from '#shared/money/money.ts';
import { Refusal } from '#shared/refusal.ts';
import { type Field, TICKED } from '#shared/seasons/checklist.ts';
import { parseWithin } from '#shared/typed/figures.ts';
import { explain } from '../../explain.ts';

/** A label, or a name apart from it where labels may repeat or change. */
type Naming = string | { name: string; label: string };
type Shape = Field extends infer One ? (One extends Field ? Omit<One, 'name' | 'label'> : never) : never;

/** Gives a line what the storyguide typed, or else what is proposed, and notes each question as a field. */
export class Ask {
  readonly fields: Field[] = [];
  readonly #typed: Record<string, string>;
  readonly #seed: number;
  readonly #rollName: string;

  constructor(typed: Record<string, string>, seed: number, rollName: string) {
    this.#typed = typed;
    this.#seed = seed;
    this.#rollName = rollName;
  }

  whole(naming: Naming, proposed: number, least: number, most: number): number {
    return this.#field(naming, { kind: 'figure', proposed: String(proposed) }, proposed, (typed, label) =>
      parseWithin(label, typed, least, most),
    );
  }

  /** In pence. A bare number is typed in pounds. */
  money(naming: Naming, proposed: number): number {
    return this.text(naming, proposed, formatMoney(proposed), (typed) => silver.parse(parsePounds(typed)));
  }

  text<T>(naming: Naming, proposed: T, shown: string, parse: (typed: string) => T): T {
    return this.#field(naming, { kind: 'text', proposed: shown }, proposed, parse);
  }

  tick(naming: Naming, proposed: boolean): boolean {
    const shape = { kind: 'tick', proposed: proposed ? TICKED.yes : TICKED.no } as const;
    return this.#field(naming, shape, proposed, (typed) => typed === TICKED.yes);
  }

  /** `labels` has the words for each value. */
  choice<T extends string>(naming: Naming, proposed: NoInfer<T>, labels: Record<T, string>): T {
    const options = Object.entries<string>(labels).map(([value, label]) => ({ value, label }));
    return this.#field(naming, { kind: 'choice', proposed, options }, proposed, (typed) => {
      if (!Object.hasOwn(labels, typed)) throw new Refusal('That is no longer one of the choices.');
      return typed as T;
    });
  }

  /** The player's own die, or one that is rolled and shown. */
  stressDie(naming: Naming, { canBotch = true } = {}): StressDie & { typed: boolean } {
    const name = typeof naming === 'string' ? naming : naming.name;
    const rolled = stressDie(seededD10(this.#seed, `${this.#rollName} ${name}`), canBotch);
    return this.#field<StressDie & { typed: boolean }>(
      naming,
      { kind: 'die', proposed: describeDie(rolled) },
      { ...rolled, typed: false },
      (typed) => ({ ...parseStressDie(typed, canBotch), typed: true }),
    );
  }

  /** What cannot be read gives the proposal, so that the line's later fields are still asked for. */
  #field<T>(naming: Naming, shape: Shape, proposed: T, parse: (typed: string, label: string) => T): T {
    const field: Field = {
      ...(typeof naming === 'string' ? { name: naming, label: naming } : naming),
      ...shape,
    };
    this.fields.push(field);
    const typed = Object.hasOwn(this.#typed, field.name) ? this.#typed[field.name]?.trim() : '';
    if (!typed || typed === field.proposed) return proposed;
    try {
      return parse(typed, field.label);
    } catch (error) {
      const problem = explain(error);
      if (problem === null) throw error;
      field.problem = problem;
      return proposed;
    }
  }
}
