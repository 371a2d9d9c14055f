import { defineConfig } from 'drizzle-kit';

export default defineConfig({
  dialect: 'sqlite',
  schema: './electron/document/schema.ts',
  out: './migrations',
  casing: 'snake_case',
});
