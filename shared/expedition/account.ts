/** What became of one item on an expedition: taken + found = returned + kept + used + lost + cached. */
export interface AccountLine {
  itemId: number;
  name: string;
  taken: number;
  found: number;
  returned: number;
  kept: number;
  used: number;
  lost: number;
  cached: number;
  /** On the way, whatever became of them after. */
  damaged: number;
}

export const addsUp = ({ taken, found, returned, kept, used, lost, cached }: AccountLine): boolean =>
  taken + found === returned + kept + used + lost + cached;
