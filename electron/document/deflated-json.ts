import { deflateSync, inflateSync } from 'node:zlib';
import { customType } from 'drizzle-orm/sqlite-core';

// Far more than a manifest of the largest party, and a stop to a file that unpacks without end.
const MOST_BYTES = 200_000_000;

/** For bulky JSON that no query looks into. It is base64 text, so that exports can hold it as it is. */
export const deflatedJson = customType<{ data: unknown; driverData: string }>({
  dataType: () => 'text',
  toDriver: (value) => deflateSync(JSON.stringify(value)).toString('base64'),
  fromDriver: (text) =>
    JSON.parse(inflateSync(Buffer.from(text, 'base64'), { maxOutputLength: MOST_BYTES }).toString()),
});
