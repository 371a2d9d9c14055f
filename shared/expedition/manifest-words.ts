import { isPerson } from '../characters/character.ts';
import { isBoat } from '../characters/vehicles.ts';
import { formatDate } from '../covenant/calendar.ts';
import { type Bearer, effectiveStrength } from '../load/encumbrance.ts';
import { formatLoad, formatPounds, toLoad } from '../load/weight.ts';
import { describeJourney } from '../tasks/journey.ts';
import { describePace } from '../tasks/travel.ts';
import { type Column, columnOf } from '../total.ts';
import { counted, formatNumber, listed, signed, stackName } from '../words.ts';
import type { Carrier } from './carrier.ts';
import { describeParty, type Manifest, type SharedThing } from './manifest.ts';
import { nameThing } from './thing.ts';

// The wording that the printed manifest and its text copy have in common.

export const describeRevision = ({ revision }: Manifest): string =>
  revision === 0 ? 'Draft' : `Revision ${revision}`;

/** "day 3 of 7". When the last has passed, the next is none of the trip's. */
export const describeDay = ({ days, daysPassed }: Pick<Manifest, 'days' | 'daysPassed'>): string =>
  daysPassed < days ? `day ${daysPassed + 1} of ${days}` : 'due home';

function rulesInForce({ covenant: { houseRules, weighPacks, packFoodDays } }: Manifest): string {
  const pack = weighPacks ? 'packs count by their contents' : 'a pack counts Load 4';
  const food = packFoodDays === null ? 'all the food' : `food for ${counted(packFoodDays, 'day')}`;
  return `House rules for bows ${houseRules ? 'on' : 'off'}; ${pack}, with ${food}`;
}

export function particulars(manifest: Manifest): [name: string, value: string][] {
  const { destination, leader, date, days, daysPassed, carriers, pace, wine, journey } = manifest;
  const all: [string, string | null][] = [
    ['Destination', destination],
    ['Leader', leader],
    ['Date', formatDate(date)],
    ['Journey', journey && describeJourney(journey)],
    ['Days', daysPassed > 0 ? `${days}, of which ${daysPassed} gone` : String(days)],
    ['Party', describeParty(carriers)],
    ['Pace', describePace(pace.value)],
    ['Wine', wine ? 'permitted' : null],
    ['Rules', rulesInForce(manifest)],
  ];
  return all.flatMap(([name, value]) => (value ? [[name, value] as [string, string]] : []));
}

export const describeRoom = ({ room, next }: Carrier): string =>
  room < 0 ? `${formatPounds(-room)} over` : `${formatPounds(room)} to ${next.isLimit ? 'limit' : 'next'}`;

export function roomWorking({ room, next, marching }: Carrier): string[] {
  const [most, now] = [next.load, marching.load].map(formatPounds);
  const line = next.isLimit ? 'The carry limit is' : `Encumbrance ${marching.encumbrance + 1} begins at`;
  return [
    `${line} Load ${formatLoad(next.load)}, ${most}`,
    `Now at Load ${formatNumber(toLoad(marching.load))}, ${now}`,
    `${room < 0 ? `${now} − ${most}` : `${most} − ${now}`} = ${formatPounds(Math.abs(room))}`,
  ];
}

export const sharedColumn = ({ shared }: Manifest): Column =>
  columnOf(
    shared.map(({ name, weight, quantity }) => ({ name, value: weight * quantity })),
    formatPounds,
  );

/** "+2", or for four feet "+2 as +3". */
export function describeStrength(bearer: Bearer): string {
  const counts = effectiveStrength(bearer);
  return signed(bearer.strength) + (counts === bearer.strength ? '' : ` as ${signed(counts)}`);
}

export const CARRIER_HEADINGS = [
  'Carrier',
  'Str',
  'Load',
  'Burden',
  'Enc. marching',
  'Enc. packs down',
  'Room left',
];

export const carrierCells = (carrier: Carrier): string[] => [
  carrier.state === 'well' ? carrier.name : `${carrier.name} (${carrier.state})`,
  carrier.vehicle ? '—' : describeStrength(carrier),
  formatLoad(carrier.marching.load),
  String(carrier.marching.burden),
  String(carrier.marching.encumbrance),
  String(carrier.unladen.encumbrance),
  carrier.state === 'well' ? describeRoom(carrier) : '—',
];

export const whoHas = ({ carriers }: SharedThing): string[] =>
  carriers.map(({ name, quantity }) => (carriers.length > 1 ? stackName(name, quantity) : name));

export const describeFood = ({ food }: Manifest): string =>
  `${counted(food.rations, 'ration')} for ${food.eaters}: enough for ${counted(food.days, 'day')}.`;

/** The closing paragraphs, each with its heading; those with nothing to say are left out. */
export function remarks({
  pack,
  shortages,
  leftBehind,
  leftAtHome,
  carriers,
}: Manifest): [heading: string, text: string][] {
  const packs = Math.max(...pack.map((thing) => thing.packs));
  const all: [string, string][] = [
    [
      'The standard pack',
      pack
        .map((thing) => nameThing(thing) + (thing.packs < packs ? ` (in ${thing.packs} of ${packs})` : ''))
        .join('; '),
    ],
    [
      'Short in the stores',
      shortages.map(({ name, inStock, needed }) => `${name}, ${inStock} of ${needed}`).join('; '),
    ],
    [
      'Who rides, drives or is carried',
      carriers
        .flatMap((carrier) =>
          tiesOf(carrier, carriers)
            .filter((tie) => !tie.startsWith('bears'))
            .map((tie) => `${carrier.name} ${tie}`),
        )
        .join('; '),
    ],
    ['Left behind', leftBehind.map(nameThing).join('; ')],
    [
      'Left at home',
      leftAtHome.map(({ name, holder }) => (holder ? `${holder}'s ${name}` : name)).join('; '),
    ],
    ['Take note', carriers.flatMap(({ warnings }) => warnings).join(' ')],
  ];
  return all.filter(([, text]) => text !== '');
}

/** How good the plan is. It is called the best possible only when that is proven. */
export function describeVerdict(
  { proven, leftBehind }: Manifest,
  given = '',
): [verdict: string, meaning: string] {
  if (leftBehind.length > 0) return ['It cannot all go.', 'Cargo stays first, and food last.'];
  return proven
    ? [`Best possible${given}.`, 'No plan leaves the party less encumbered.']
    : [`The best plan found${given}.`, 'A better one is not ruled out.'];
}

/** Whom a carrier rides, drives or bears, or is carried by: what a Load does not show by itself. */
export function tiesOf(carrier: Carrier, party: readonly Carrier[]): string[] {
  const tie = (words: string, those: (other: Carrier) => boolean): string[] => {
    const names = party.filter(those).map(({ name }) => name);
    return names.length > 0 ? [`${words} ${listed(names)}`] : [];
  };
  return [
    ...tie('rides', (other) => other.id === carrier.mountId && !other.vehicle),
    ...tie('rides in', (other) => other.id === carrier.mountId && other.vehicle !== null && !isBoat(other)),
    ...tie('aboard', (other) => other.id === carrier.mountId && isBoat(other)),
    ...tie(isPerson(carrier) ? 'drives' : 'draws', ({ id }) => id === carrier.cartId),
    ...tie('carried by', ({ id }) => carrier.bearerIds.includes(id)),
    ...tie(
      'bears',
      ({ mountId, bearerIds }) =>
        (mountId === carrier.id && !isBoat(carrier)) || bearerIds.includes(carrier.id),
    ),
    ...party.flatMap(({ haul, things }) => {
      if (!haul?.hands.some(({ id }) => id === carrier.id)) return [];
      const hauled = new Set(things.filter(({ itemId }) => haul.things[itemId]).map(({ name }) => name));
      return `${haul.hands.length > 1 ? `helps ${haul.effort}` : { carry: 'carries', drag: 'drags' }[haul.effort]} ${listed(hauled)}`;
    }),
  ];
}
