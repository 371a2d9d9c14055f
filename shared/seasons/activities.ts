import type { GameDate } from '../covenant/calendar.ts';
import type { Art } from '../magic/arts.ts';

/** Whose vis is used or made. */
export const VIS_OWNERS = { own: 'Their own', covenant: 'The covenant’s' } as const;
export type VisOwner = keyof typeof VIS_OWNERS;

/** What a season can be booked for. Copying is not booked: it takes the copyist's free seasons. */
export type Activity =
  | { kind: 'read'; itemId: number; work: string }
  | { kind: 'study'; art: Art; whose: VisOwner }
  | { kind: 'extract'; whose: VisOwner }
  | { kind: 'travel'; words: string }
  | { kind: 'mend' }
  | { kind: 'other'; words: string };

export interface Booking {
  characterId: number;
  date: GameDate;
  activity: Activity;
  /** It goes ahead whatever it clashes with. */
  overruled: boolean;
  /** The words that the grid keeps, once the season's closing has done it. */
  told: string | null;
}

/** How far ahead seasons can be booked, and copies are followed. */
export const SEASONS_AHEAD = 100;

/** These come to nothing unless their line of the checklist is done. */
export const hasLine = ({ kind }: Activity): boolean => ['read', 'study', 'extract'].includes(kind);

/** As it follows a name: "reads Mirrors". */
export function describeActivity(activity: Activity, title = 'a book'): string {
  switch (activity.kind) {
    case 'read':
      return `reads ${title}`;
    case 'study':
      return `studies ${activity.art} from ${activity.whose === 'covenant' ? 'the covenant’s ' : ''}vis`;
    case 'extract':
      return `extracts vis${activity.whose === 'covenant' ? ' for the covenant' : ''}`;
    case 'travel':
      return `travels ${activity.words}`.trim();
    case 'mend':
      return 'mends';
    case 'other':
      return activity.words;
  }
}
