import { sql } from 'drizzle-orm';
import { check, integer, text } from 'drizzle-orm/sqlite-core';

// Undo finds every row by a plain integer id, so each table has one. Nothing cascades.
export const id = () => integer().primaryKey();

export const flag = () => integer({ mode: 'boolean' }).notNull();

export const json = <T>() => text({ mode: 'json' }).$type<T>();

export const positive = (table: string) => check(`${table}_positive`, sql`quantity > 0`);
