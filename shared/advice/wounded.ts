import type { Draft } from '../expedition/draft.ts';
import { describeGain, seated, seatsFor, stragglersOf } from '../road/seats.ts';
import { someOf } from '../words.ts';
import type { Idea } from './remedy.ts';

/** Those who would hold the party back may ride, or stay at home. */
export function forTheWounded({ party, settings }: Draft): Idea[] {
  const stragglers = stragglersOf(party);
  if (stragglers.length === 0) return [];
  const { seats, action } = seatsFor(party, settings.weighPacks);
  const riding = describeGain(party, seated(party, seats));
  const staying = describeGain(party, [...new Set(party).difference(new Set(stragglers))]);
  const ideas: Idea[] = [];
  if (riding) ideas.push({ remedy: { kind: 'seat', seats }, action, purpose: `${riding}.` });
  if (staying)
    ideas.push({
      remedy: { kind: 'leave', characterIds: stragglers.map(({ character }) => character.id) },
      action: `Leave ${someOf(stragglers.map(({ character }) => character.name))} at home`,
      purpose: `${staying}.`,
    });
  return ideas;
}
