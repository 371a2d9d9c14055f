import { hash } from 'node:crypto';
import { and, eq } from 'drizzle-orm';
import type { adviceFrom } from '#shared/advice/advice.ts';
import type { ideasFor } from '#shared/advice/ideas.ts';
import type { Advice, AtHome, Idea, Trial } from '#shared/advice/remedy.ts';
import type { Draft, Shares } from '#shared/expedition/draft.ts';
import { type Plan, planFrom, SMALL_PARTY, sharingTaskOf } from '#shared/expedition/plan.ts';
import { type Sharing, shareOut } from '#shared/expedition/sharing.ts';
import type { Db } from '../document/connection.ts';
import { expeditions } from '../document/schema.ts';
import { Background } from './background.ts';

const SHARINGS_KEPT = 32;

const keyOf = (draft: Draft): string => hash('sha1', JSON.stringify(draft));

/** The shares that each draft last showed, by its id. */
export type ShownShares = ReadonlyMap<number, Shares>;

export function keepShares(db: Db, shown: ShownShares): void {
  for (const [id, previous] of shown) {
    db.update(expeditions)
      .set({ previous })
      .where(and(eq(expeditions.id, id), eq(expeditions.status, 'draft')))
      .run();
  }
}

/** Plans drafts, and remembers what the storyguide has seen so that a change does not reshuffle it. */
export class Planner {
  readonly #sharings = new Map<string, Sharing>();
  readonly #shown = new Map<number, Shares>();
  // Apart, so that a plan never waits for advice on the one before.
  readonly #plans = new Background<{ shareOut: typeof shareOut }>('planning');
  readonly #advice = new Background<{ ideasFor: typeof ideasFor; adviceFrom: typeof adviceFrom }>('planning');

  /** For commands, which cannot wait. The plan on screen is remembered, so it is not solved again. */
  now(draft: Draft): Plan {
    const [task, key] = [sharingTaskOf(draft), keyOf(draft)];
    return planFrom(task, this.#sharings.get(key) ?? this.#remember(key, shareOut(task)));
  }

  async show(expeditionId: number, draft: Draft): Promise<Plan> {
    if (draft.party.length > SMALL_PARTY && !this.#sharings.has(keyOf(draft))) {
      this.#remember(keyOf(draft), await this.#plans.run('shareOut', sharingTaskOf(draft)));
    }
    const plan = this.now(draft);
    this.#shown.set(expeditionId, plan.sharing.shares);
    return plan;
  }

  /** `tryOut` turns ideas into the drafts that their commands leave, and only those are planned and promised. */
  async advise(draft: Draft, spares: AtHome, tryOut: (idea: Idea) => Trial[]): Promise<Advice[]> {
    // Advice for a large party takes seconds, and is no use once that party has changed.
    if (draft.party.length > SMALL_PARTY) this.stopAdvice();
    const ideas = await this.#advice.run('ideasFor', draft, spares);
    return this.#advice.run(
      'adviceFrom',
      draft,
      ideas.map((alternatives) => alternatives.flatMap(tryOut)),
    );
  }

  stopAdvice(): void {
    this.#advice.stop();
  }

  get shown(): ShownShares {
    return this.#shown;
  }

  /** Runs with every command, since any change may bear on a draft. */
  keepShown(db: Db): void {
    keepShares(db, this.shown);
    this.#shown.clear();
  }

  forgetShown(expeditionId?: number): void {
    if (expeditionId === undefined) this.#shown.clear();
    else this.#shown.delete(expeditionId);
  }

  #remember(key: string, sharing: Sharing): Sharing {
    this.#sharings.set(key, sharing);
    const [oldest] = this.#sharings.keys();
    if (oldest && this.#sharings.size > SHARINGS_KEPT) this.#sharings.delete(oldest);
    return sharing;
  }
}
