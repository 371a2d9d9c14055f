/** How far a long import or export has got. */
export interface Progress {
  doing: string;
  /** From 0 to 1, by the stages that are over. */
  done: number;
}

export const CANCELLED = 'It was cancelled, and nothing has changed.';
