import { describeRole, isPerson } from '../characters/character.ts';
import { sum } from '../collections.ts';
import { COMBAT_TOTALS, type CombatLine } from '../combat/combat.ts';
import { describeUses, effectFigures, takesCharge } from '../devices/effects.ts';
import type { Carrier } from '../expedition/carrier.ts';
import type { CombatProfile } from '../expedition/combat-profile.ts';
import { describeStrength, tiesOf } from '../expedition/manifest-words.ts';
import { dropsWithPack } from '../expedition/party.ts';
import { type CarriedThing, nameThing } from '../expedition/thing.ts';
import { FATIGUE_LEVELS, levelsLost } from '../health/fatigue.ts';
import { fatiguePenalty, healthTerms } from '../health/penalties.ts';
import { PENALTY_OF_WOUND, woundRanges } from '../health/wounds.ts';
import { type Item, kindOf } from '../items/item.ts';
import { formatLoad, formatPounds } from '../load/weight.ts';
import { ARTS, abbreviate } from '../magic/arts.ts';
import { formatTotal } from '../total.ts';
import { pawnsOf, visOf } from '../vis/pawns.ts';
import { capitalized, counted, signed } from '../words.ts';

export interface Boxes {
  count: number;
  marked: number;
}

/** A labelled line of a card, perhaps with boxes to tick. */
export interface CardEntry {
  label: string;
  text: string;
  boxes?: Boxes;
}

export interface CardTrack {
  label: string;
  steps: { name: string; detail: string; boxes: Boxes }[];
}

/** All that a player needs of one character. */
export interface Card {
  name: string;
  about: string;
  /** What the eye finds first. */
  figures: [figure: string, label: string][];
  /** Its first row is the headings. */
  combat: string[][];
  combatNotes: string[];
  tracks: CardTrack[];
  characteristics: [name: string, score: string][];
  sheet: CardEntry[];
  gear: CardEntry[];
}

/** What cards are made from, with the secrets already out of it. */
export interface CardParty {
  carriers: Carrier[];
  combatProfiles: Record<number, CombatProfile | null>;
  /** The vis and enchanted things among them that players know about, by id. */
  magic: ReadonlyMap<number, Item>;
  /** Null at home. */
  trip: { edition: string; foodDays: number } | null;
}

const WOUND_BOXES = { light: 5, medium: 4, heavy: 3, incapacitating: 1, dead: 1 };
/** Past this a count is kept in figures. */
const MOST_BOXES = 60;

const entry = (label: string, parts: string[], separator = '; '): CardEntry[] =>
  parts.length > 0 ? [{ label, text: `${parts.join(separator).replace(/\.$/, '')}.` }] : [];

const toTick = (count: number): Boxes | undefined =>
  count > 0 && count <= MOST_BOXES ? { count, marked: 0 } : undefined;

const healthPenalty = (carrier: Carrier): number => sum(healthTerms(carrier), ({ value }) => value ?? 0);

const bothWays = (down: string, laden: string): string => (down === laden ? down : `${down} (${laden})`);

function bigFigures(carrier: Carrier, profile: CombatProfile | null, onTheRoad: boolean): Card['figures'] {
  const { marching, unladen, limits } = carrier;
  if (carrier.vehicle)
    return [
      [formatPounds(marching.load), 'Aboard'],
      [formatPounds(limits.carry), 'At most'],
    ];
  const differs = isPerson(carrier) && (onTheRoad || marching.encumbrance !== unladen.encumbrance);
  // Source: Core. Encumbrance comes off a Casting Score, as wounds and fatigue do.
  const casting = (figures: Carrier['marching']): string =>
    signed(healthPenalty(carrier) - figures.encumbrance);
  const all: (Card['figures'][number] | false)[] = [
    carrier.role === 'magus' && [bothWays(casting(unladen), casting(marching)), 'Casting'],
    [String(marching.encumbrance), differs ? 'Enc. marching' : 'Encumbrance'],
    differs && carrier.role !== 'magus' && [String(unladen.encumbrance), 'Packs down'],
    [String(marching.burden), 'Burden'],
    profile !== null && [formatTotal(profile.soak), 'Soak'],
  ];
  return all.filter((figure) => figure !== false);
}

function combatRows({ marching, unladen }: CombatProfile): string[][] {
  const armed = unladen.some(({ unarmed }) => !unarmed);
  const rows = [...unladen.entries()]
    .filter(([, { name }]) => name !== 'Kick' && !(armed && name === 'Fist'))
    .map(([index, line]) => [
      line.name,
      ...COMBAT_TOTALS.map(([total]) =>
        bothWays(formatTotal(line[total]), formatTotal(marching[index]?.[total] ?? null)),
      ),
    ]);
  return [['', ...COMBAT_TOTALS.map(([, heading]) => heading)], ...rows];
}

function missileNote({ name, range, rating, spannings, warnings }: CombatLine): string[] {
  const notes = [
    ...(range === null ? [] : [`range ${range}`]),
    ...(rating === null ? [] : [`rated ${signed(rating)}`]),
    ...(spannings ?? []).map((way) => `reloads in ${way.reloadRounds} rounds (${way.name})`),
    ...warnings.map((warning) => warning.replace(/\.$/, '')),
  ];
  return notes.length > 0 ? [`${name}: ${notes.join('; ')}.`] : [];
}

function tracksOf(carrier: Carrier): CardTrack[] {
  const wounds = woundRanges(carrier.size).map(({ level, from, to }) => {
    const marked = sum(carrier.wounds, (wound) => Number(wound.level === level));
    const penalty = level === 'dead' ? 0 : PENALTY_OF_WOUND[level];
    return {
      name:
        level === 'incapacitating'
          ? 'Incap.'
          : `${capitalized(level)} ${penalty ? signed(penalty) : ''}`.trim(),
      detail: to === null ? `${from}+` : to === from ? String(from) : `${from}–${to}`,
      boxes: { count: Math.max(WOUND_BOXES[level], marked + Number(penalty < 0)), marked },
    };
  });
  const fatigue = FATIGUE_LEVELS.slice(1).map(({ name }, index, all) => ({
    name,
    detail:
      index === all.length - 1
        ? ''
        : signed(fatiguePenalty({ ...carrier, fatigue: { short: index + 1, long: 0 } })),
    boxes: { count: 1, marked: Number(index < levelsLost(carrier.fatigue)) },
  }));
  return [
    { label: 'Wounds', steps: wounds },
    { label: 'Fatigue', steps: fatigue },
  ];
}

function characteristicsOf(carrier: Carrier): Card['characteristics'] {
  const scores = {
    Int: carrier.intelligence,
    Per: carrier.perception,
    Pre: carrier.presence,
    Com: carrier.communication,
    Str: carrier.strength,
    Sta: carrier.stamina,
    Dex: carrier.dexterity,
    Qik: carrier.quickness,
    Size: carrier.size,
  };
  return Object.entries(scores).map(([name, score]) => [name, score === null ? '—' : signed(score)]);
}

const sheetOf = ({ arts, abilities, personality, virtues, tough, greatBearer }: Carrier): CardEntry[] => [
  ...entry(
    'Arts',
    ARTS.flatMap((art) => (arts[art] === undefined ? [] : `${abbreviate(art)}\u00a0${arts[art]}`)),
    ', ',
  ),
  ...entry(
    'Abilities',
    abilities.map(
      ({ name, score, puissant, specialty }) =>
        `${name}\u00a0${score}${puissant ? '+2' : ''}${specialty && ` (${specialty})`}`,
    ),
    ', ',
  ),
  ...entry(
    'Personality',
    personality.map(({ name, score }) => `${name}\u00a0${signed(score)}`),
    ', ',
  ),
  ...entry(
    'Virtues and Flaws',
    [...virtues, ...(tough ? ['Tough'] : []), ...(greatBearer ? ['Great Bearer'] : [])],
    ', ',
  ),
];

function magicEntries(item: Item, thing: CarriedThing, where: string): CardEntry[] {
  const { quantity } = thing;
  if (kindOf(item) === 'vis') {
    const { art, form } = visOf(item);
    const text = [form, where].filter(Boolean).join(', ');
    return [{ label: pawnsOf(quantity, art), text, boxes: toTick(quantity) }];
  }
  const charges = (item.charges ?? 0) * quantity;
  const charged: CardEntry[] =
    item.charges === null ? [] : [{ label: '', text: counted(charges, 'charge'), boxes: toTick(charges) }];
  const effects = (item.effects ?? []).map((effect): CardEntry => {
    const { name, penetration, trigger, usesPerDay } = effect;
    const text = [
      `${name} ${effectFigures(effect)}`.trim(),
      penetration > 0 && `Penetration ${penetration}`,
      trigger,
      !takesCharge(item, effect) && describeUses(effect),
    ];
    const boxes = typeof usesPerDay === 'number' ? toTick(usesPerDay * quantity) : undefined;
    return { label: '', text: text.filter(Boolean).join(', '), boxes };
  });
  const [first = { text: '' }, ...more] = [...effects, ...charged];
  return [{ ...first, label: nameThing(thing), text: `${where && `(${where}) `}${first.text}` }, ...more];
}

function gearOf(carrier: Carrier, party: CardParty, elsewhere: [Carrier, CarriedThing][]): CardEntry[] {
  const { things, limits } = carrier;
  const { carriers, combatProfiles, magic, trip } = party;
  const isPlain = ({ itemId }: CarriedThing): boolean => !magic.has(itemId);
  const named = (wanted: (thing: CarriedThing) => boolean): string[] =>
    things
      .filter((thing) => isPlain(thing) && wanted(thing))
      .map((thing) => nameThing(thing) + (thing.condition === 'damaged' ? ' (damaged)' : ''));
  const magicOf = (thing: CarriedThing, where: string): CardEntry[] => {
    const item = magic.get(thing.itemId);
    return item ? magicEntries(item, thing, where) : [];
  };
  const inPack = things.some(({ place }) => place === 'pack') ? ['The standard pack'] : [];
  const efforts = Object.entries(limits);
  return [
    ...things.flatMap((thing) =>
      magicOf(thing, isPerson(carrier) && dropsWithPack(thing.place) ? 'drops with the pack' : ''),
    ),
    ...elsewhere.flatMap(([{ name }, thing]) => magicOf(thing, `with ${name}`)),
    ...entry('On the road', tiesOf(carrier, carriers)),
    ...entry(
      'Worn',
      named(({ place }) => place === 'worn'),
    ),
    ...entry(
      'Pouch',
      named(({ place }) => place === 'pouch'),
    ),
    ...entry(isPerson(carrier) && trip ? 'Drops' : 'Carries', [
      ...inPack,
      ...named(({ place }) => place !== 'pack' && dropsWithPack(place)),
    ]),
    ...entry(
      'Carried by others',
      elsewhere
        .filter(([, thing]) => isPlain(thing))
        .map(([{ name }, thing]) => `${nameThing(thing)} (${name})`),
    ),
    ...entry(
      'Ease Factors',
      combatProfiles[carrier.id]?.helps.map(({ task, value }) => `${task} ${signed(value)}`) ?? [],
    ),
    ...(carrier.vehicle
      ? []
      : entry(
          'Limits',
          efforts.map(([effort, weight]) => `${effort} ${formatPounds(weight)}`),
        )),
    ...(trip && isPerson(carrier)
      ? [{ label: 'Rations', text: '', boxes: { count: Math.max(1, trip.foodDays), marked: 0 } }]
      : []),
  ];
}

/** One for each of the living. */
export function cardsOf(party: CardParty): Card[] {
  const { carriers, combatProfiles, trip } = party;
  const byOwner = Map.groupBy(
    carriers.flatMap((carrier) =>
      carrier.things
        .filter(({ ownerId }) => ownerId !== carrier.id)
        .map((thing): [Carrier, CarriedThing] => [carrier, thing]),
    ),
    ([, { ownerId }]) => ownerId,
  );
  return carriers
    .filter(({ state }) => state !== 'dead')
    .map((carrier) => {
      const profile = combatProfiles[carrier.id] ?? null;
      const [hurt, combat] = [healthPenalty(carrier), profile ? combatRows(profile) : []];
      const differs = combat.some(([, ...totals]) => totals.some((total) => total.includes('(')));
      return {
        name: carrier.name,
        about: [
          describeRole(carrier),
          carrier.player && `played by ${carrier.player}`,
          carrier.fourFooted && `Str ${describeStrength(carrier)}`,
          `Load ${formatLoad(carrier.marching.load)}`,
          trip?.edition,
        ]
          .filter(Boolean)
          .join(' · '),
        figures: bigFigures(carrier, profile, trip !== null),
        combat,
        combatNotes: [
          ...(differs ? ['With packs down; marching in brackets.'] : []),
          ...(profile?.marching.flatMap(missileNote) ?? []),
          ...(profile && hurt < 0 ? [`These totals have the ${signed(hurt)} of the marked boxes.`] : []),
        ],
        tracks: carrier.vehicle ? [] : tracksOf(carrier),
        characteristics: carrier.vehicle ? [] : characteristicsOf(carrier),
        sheet: sheetOf(carrier),
        gear: gearOf(carrier, party, byOwner.get(carrier.id) ?? []),
      };
    });
}
