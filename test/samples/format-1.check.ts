import { expect, test } from 'vitest';
import { FORMS, openStored } from '../support/format-1.ts';
import { sample } from './folder.ts';

test.each(FORMS)('the saga of format 1 shows what it showed, from its .%s', (form) => {
  const { shown, shownBefore } = openStored(sample('format-1/saga-71'), form);
  expect(shown).toMatchObject(shownBefore);
});
