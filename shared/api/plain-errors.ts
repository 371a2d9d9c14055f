import type { z } from 'zod';
import { capitalized, formatNumber } from '../words.ts';

/** "packFoodDays" is "pack food days", and "characterId" is "character". */
const inWords = (field: string): string =>
  field
    .replace(/Ids?$/, '')
    .replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
    .trim();

const UNITS: Record<string, string> = { string: ' characters', array: ' entries' };

/** Words for every bad input whose schema gives none, so that the validator's own never reach the storyguide. */
export function plainError(issue: z.core.$ZodRawIssue): string {
  const field = issue.path?.findLast((key) => typeof key === 'string');
  if (field !== undefined && /(^id|Ids?)$/.test(field))
    return field === 'id' ? 'Choose one from the list.' : `Choose the ${inWords(field)} from the list.`;
  const what = field === undefined ? 'That' : `“${capitalized(inWords(field))}”`;
  if (issue.input === undefined || issue.input === null) return `${what} is needed.`;
  switch (issue.code) {
    case 'too_big':
      return `${what} may be ${formatNumber(Number(issue.maximum))}${UNITS[issue.origin] ?? ''} at most.`;
    case 'too_small':
      if (UNITS[issue.origin]) return `${what} needs more in it.`;
      return `${what} must be ${issue.inclusive ? 'at least' : 'more than'} ${formatNumber(Number(issue.minimum))}.`;
    case 'invalid_value':
      return `${what} must be one of: ${issue.values.join(', ')}.`;
    case 'invalid_type':
      if (issue.expected === 'int') return `${what} must be a whole number.`;
      if (issue.expected === 'number') return `${what} must be a number.`;
  }
  return `${what} could not be understood.`;
}
