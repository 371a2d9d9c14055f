// Every table, for Drizzle and for undo.
export * from './tables/characters.ts';
export * from './tables/covenant.ts';
export * from './tables/expeditions.ts';
export * from './tables/health.ts';
export * from './tables/holdings.ts';
export * from './tables/imports.ts';
export * from './tables/items.ts';
export * from './tables/ledger.ts';
export * from './tables/library.ts';
export * from './tables/loans.ts';
export * from './tables/seasons.ts';
export * from './tables/treasury.ts';
export * from './tables/usual-kits.ts';
export * from './tables/vis.ts';
