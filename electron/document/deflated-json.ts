import { deflateSync, inflateSync } from 'node:zlib';
import { customType } from 'drizzle-orm/sqlite-core';

// Far more than a manifest of the largest party, and a stop to a file that unpacks without end.
const MOST_BYTES = 200_000_000;

export const deflate = (value: unknown): string => deflateSync(JSON.stringify(value)).toString('base64');

export const inflate = (text: string): unknown =>
  JSON.parse(inflateSync(Buffer.from(text, 'base64'), { maxOutputLength: MOST_BYTES }).toString());

/** For bulky JSON that no query looks into. It is base64 text, so that exports can hold it as it is. */
export const deflatedJson = customType<{ data: unknown; driverData: string }>({
  dataType: () => 'text',
  toDriver: deflate,
  fromDriver: inflate,
});
