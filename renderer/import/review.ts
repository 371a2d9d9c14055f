import type { Inputs, Outputs } from '../api/types.ts';

export type Choices = NonNullable<Inputs['import']['accept']['choices']>;
export type Report = Outputs['import']['review'];

/** What each part of the review is given. */
export interface ReviewProps {
  report: Report;
  choices: Choices;
  choose(changes: Choices): void;
}
