import { type GameDate, gameDate } from './calendar.ts';

export interface CovenantSettings {
  name: string;
  date: GameDate;
  /** Count a grog's pack by what is in it, and not as the book's flat Load 4. */
  weighPacks: boolean;
  /** Days of food that go in a grog's pack; null for all of it, the book's literal reading. */
  packFoodDays: number | null;
  /** The house rules for bows and crossbows. */
  houseRules: boolean;
}

export const DEFAULT_SETTINGS: Omit<CovenantSettings, 'name'> = {
  date: gameDate(1220, 0),
  weighPacks: false,
  packFoodDays: 3,
  houseRules: true,
};
