/** Source: Core. The kinds of inhabitant that a covenant's costs tell apart. */
export const COVENFOLK_KINDS = [
  'magus',
  'noble',
  'companion',
  'specialist',
  'craftsman',
  'grog',
  'servant',
  'teamster',
  'laborer',
  'dependent',
  'horse',
] as const;
export type CovenfolkKind = (typeof COVENFOLK_KINDS)[number];
