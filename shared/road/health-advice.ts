import { isSpared, takesShareNow } from '../expedition/haulage.ts';
import { loadOf, partShare } from '../expedition/loading.ts';
import type { Traveller } from '../expedition/party.ts';
import { rested } from '../health/fatigue.ts';
import { fitnessToTravel, isDying } from '../health/penalties.ts';
import { formatLoad } from '../load/weight.ts';
import { someOf } from '../words.ts';
import { describeGain, type Seat, seated, seatsFor } from './seats.ts';

export interface HealthAdvice {
  /** "Put Grim in the cart". */
  action: string;
  /** "15 miles a day, from 7½". */
  effect: string;
  remedy:
    | { kind: 'rest'; ids: number[] }
    | { kind: 'seat'; seats: Seat[] }
    | { kind: 'repack' }
    | { kind: 'carry' | 'confirm-death'; characterId: number };
}

const MOST_OF_A_KIND = 3;

const namesOf = (those: readonly Traveller[]): string => someOf(those.map(({ character }) => character.name));

/** What a repacking would take off someone. */
const looseShare = ({ gear, haul, handed }: Traveller): number =>
  loadOf(partShare(partShare(gear, haul?.things)[1], handed)[1].filter(({ place }) => place === 'share'));

/** For one group. All but the rest is judged as they will be after it, since an hour costs nothing. */
export function healthAdvice(group: readonly Traveller[], weighPacks: boolean): HealthAdvice[] {
  const living = group.filter(({ state }) => state !== 'dead');
  const winded = living.filter(({ character }) => character.fatigue.short > 0);
  const party = living.map((one) =>
    one.character.fatigue.short > 0
      ? { ...one, character: { ...one.character, fatigue: rested(one.character.fatigue, 'hour', true) } }
      : one,
  );
  const hurt = party.filter(({ character }) => fitnessToTravel(character) !== 'fit');
  const advice = hurt
    .filter(({ character }) => isDying(character))
    .slice(0, MOST_OF_A_KIND)
    .map(
      ({ character: { id, name } }): HealthAdvice => ({
        action: `Say whether ${name} dies`,
        effect: 'the dice say so, and wait for your word',
        remedy: { kind: 'confirm-death', characterId: id },
      }),
    );
  if (winded.length > 0)
    advice.push({
      action: 'Rest an hour',
      effect: describeGain(living, party) ?? `short-term fatigue ends for ${namesOf(winded)}`,
      remedy: { kind: 'rest', ids: winded.map(({ character }) => character.id) },
    });
  if (hurt.length === 0) return advice;

  const { seats, action } = seatsFor(party, weighPacks);
  const riding = describeGain(party, seated(party, seats));
  if (riding) advice.push({ action, effect: riding, remedy: { kind: 'seat', seats } });

  const hasSeat = new Set(riding ? seats.map(({ characterId }) => characterId) : []);
  const sparedIds = new Set(hurt.filter(isSpared).map(({ character }) => character.id));
  for (const one of party
    .filter(({ character, bearerIds, aboard, keepsUp, state }) =>
      bearerIds.length > 0
        ? bearerIds.some((id) => sparedIds.has(id))
        : fitnessToTravel(character) === 'unfit' &&
          !(aboard || hasSeat.has(character.id) || (keepsUp && state === 'well')),
    )
    .slice(0, MOST_OF_A_KIND)) {
    const { id, name } = one.character;
    const carried = party.map((other) =>
      other === one ? { ...one, state: 'fallen' as const, bearerIds: [0] } : other,
    );
    advice.push({
      action: `Have ${name} carried${one.bearerIds.length > 0 ? ' by others' : ''}`,
      effect:
        one.bearerIds.length > 0
          ? 'a bearer is hurt'
          : (describeGain(party, carried) ?? `${name} cannot travel`),
      remedy: { kind: 'carry', characterId: id },
    });
  }

  const laden = hurt.filter((one) => one.state === 'well' && isSpared(one) && looseShare(one) > 0);
  if (laden.length > 0 && party.some((one) => takesShareNow(one, party)))
    advice.push({
      action: `Relieve ${namesOf(laden)}`,
      effect: `the others take on Load ${formatLoad(laden.reduce((load, one) => load + looseShare(one), 0))}`,
      remedy: { kind: 'repack' },
    });
  return advice;
}
