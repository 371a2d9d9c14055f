/** The columns that a table may have, each with its other usual headings. */
export const COLUMNS = {
  Item: ['item name', 'thing', 'gear', 'weapon', 'armor', 'armour', 'material', 'article'],
  Name: ['character', 'character name', 'grog'],
  Quantity: ['qty', 'count', 'number', 'amount', 'no'],
  Weight: ['wt', 'lb', 'lbs', 'pounds', 'oz', 'kg', 'g', 'grams', 'unit weight', 'weight each', 'mass'],
  Unit: ['units'],
  Load: [],
  Holder: ['store', 'location', 'where'],
  Condition: [],
  Owner: [],
  Category: ['type'],
  Quality: [],
  Price: [],
  Target: [],
  Role: [],
  Title: ['job'],
  Strength: ['str'],
  Size: ['siz'],
  Stamina: ['sta'],
  Dexterity: ['dex'],
  Quickness: ['qik'],
  Virtues: ['virtues and flaws'],
  Abilities: [],
  Equipment: ['arms'],
  Notes: ['note', 'desc', 'description', 'comment', 'comments', 'remarks'],
  Details: [],
} satisfies Record<string, string[]>;

export type ColumnName = keyof typeof COLUMNS;
export const COLUMN_NAMES = Object.keys(COLUMNS) as [ColumnName, ...ColumnName[]];
