import type { Content } from 'pdfmake/interfaces.js';
import { sum } from '#shared/collections.ts';
import { COMBAT_TOTALS, type CombatLine } from '#shared/combat/combat.ts';
import type { Carrier } from '#shared/expedition/carrier.ts';
import type { CombatProfile } from '#shared/expedition/combat-profile.ts';
import type { FullManifest } from '#shared/expedition/manifest.ts';
import { tiesOf } from '#shared/expedition/manifest-words.ts';
import { dropsWithPack } from '#shared/expedition/party.ts';
import { type CarriedThing, nameThing } from '#shared/expedition/thing.ts';
import { formatPounds } from '#shared/load/weight.ts';
import { formatTotal } from '#shared/total.ts';
import { signed } from '#shared/words.ts';
import { widthOf } from './fonts.ts';
import { BOX_PITCH, boxes, rule } from './typography.ts';

/** A piece of a card with the most height it can take, so that a full card continues on another. */
export interface Piece {
  height: number;
  content: Content;
}

export const CARD_TEXT = 10;
const LINE = 12.1;
const GAP = 3;
const FIGURE_WIDTHS = [38, 44, 44, 38];
const LINES_TO_A_PIECE = 4;
const RATIONS_LABEL = 40;

/** Counts the lines that words wrap into, allowing for the wider bold face. */
export function linesOf(text: string, width: number, size = CARD_TEXT): number {
  let [lines, used] = [1, 0];
  for (const word of text.split(/(?<= )/)) {
    const length = widthOf(word, size) * 1.06;
    if (used > 0 && used + length > width) [lines, used] = [lines + 1, 0];
    lines += Math.floor(length / width);
    used += length % width;
  }
  return lines;
}

/** A labelled list, in pieces of a few lines. */
function paragraph(label: string, entries: string[], width: number): Piece[] {
  const runs: string[][] = [];
  for (const entry of entries) {
    const run = runs.at(-1);
    if (run && linesOf(`${label} ${[...run, entry].join('; ')}`, width) <= LINES_TO_A_PIECE) run.push(entry);
    else runs.push([entry]);
  }
  return runs.map((run, index) => ({
    height: linesOf(`${label} ${run.join('; ')}`, width) * LINE + GAP,
    content: {
      marginTop: index === 0 ? GAP : 0,
      text: [
        { text: index === 0 ? `${label} ` : '', bold: true },
        `${run.map((entry) => entry.replace(/\.$/, '')).join('; ')}${index === runs.length - 1 ? '.' : ';'}`,
      ],
    },
  }));
}

function bigFigures({ marching, unladen }: Carrier, width: number): Piece {
  const figure = (value: number, label: string): Content => ({
    alignment: 'center',
    stack: [
      { text: String(value), fontSize: 28, bold: true, lineHeight: 0.8 },
      { text: label, italics: true },
    ],
  });
  const columns = [
    figure(marching.encumbrance, 'Enc. marching'),
    figure(unladen.encumbrance, 'Enc. packs down'),
    figure(marching.burden, 'Burden'),
  ];
  return { height: 48, content: [{ columns }, rule(width, 0.4, 3)] };
}

const missileNotes = ({ range, rating, spannings, warnings }: CombatLine): string[] => [
  ...(range === null ? [] : [`range ${range}`]),
  ...(rating === null ? [] : [`rated ${signed(rating)}`]),
  ...(spannings ?? []).map(({ name, reloadRounds }) => `reloads in ${reloadRounds} rounds (${name})`),
  ...warnings,
];

function combat({ marching, unladen, soak }: CombatProfile, width: number): Piece[] {
  const nameWidth = width - sum(FIGURE_WIDTHS, (one) => one);
  const row = ([name = '', ...figures]: string[], italics = false): Piece => ({
    height: linesOf(name, nameWidth) * LINE,
    content: {
      italics,
      columns: [
        { text: name, width: nameWidth },
        ...figures.map((text, index) => ({ text, width: FIGURE_WIDTHS[index], alignment: 'right' as const })),
      ],
    },
  });
  const armed = unladen.some(({ unarmed }) => !unarmed);
  const lines = [...unladen.entries()].filter(
    ([, { name }]) => name !== 'Kick' && !(armed && name === 'Fist'),
  );
  return [
    row(['Packs down (marching)', ...COMBAT_TOTALS.map(([, heading]) => heading)], true),
    ...lines.map(([index, line]) =>
      row([
        line.name,
        ...COMBAT_TOTALS.map(([total]) => {
          const [down, laden] = [formatTotal(line[total]), formatTotal(marching[index]?.[total] ?? null)];
          return down === laden ? down : `${down} (${laden})`;
        }),
      ]),
    ),
    ...marching.flatMap((line) => paragraph(`${line.name}:`, missileNotes(line), width)),
    ...paragraph('Soak', [formatTotal(soak)], width),
  ];
}

/** A box for each day's food, in as many rows as it takes. */
function rationBoxes({ food }: FullManifest, width: number): Piece[] {
  const [days, toARow] = [Math.max(1, food.days), Math.floor((width - RATIONS_LABEL) / BOX_PITCH)];
  return Array.from({ length: Math.ceil(days / toARow) }, (_, row) => ({
    height: LINE + (row === 0 ? GAP : 0),
    content: {
      marginTop: row === 0 ? GAP : 0,
      columns: [
        { text: row === 0 ? 'Rations' : ' ', bold: true, width: RATIONS_LABEL },
        boxes(Math.min(toARow, days - row * toARow)),
      ],
    },
  }));
}

/** All that is on a traveller's card below the name. */
export function cardPieces(manifest: FullManifest, carrier: Carrier, width: number): Piece[] {
  const { things, limits } = carrier;
  const combatProfile = manifest.combatProfiles[carrier.id];
  const named = (wanted: (thing: CarriedThing) => boolean): string[] =>
    things
      .filter(wanted)
      .map((thing) => nameThing(thing) + (thing.condition === 'damaged' ? ' (damaged)' : ''));
  const inPack = things.some(({ place }) => place === 'pack') ? ['The standard pack'] : [];
  const efforts = Object.entries(limits).filter(([effort]) => effort === 'carry' || !carrier.vehicle);
  return [
    ...(carrier.vehicle ? [] : [bigFigures(carrier, width)]),
    ...paragraph('On the road', tiesOf(carrier, manifest.carriers), width),
    ...(combatProfile ? combat(combatProfile, width) : []),
    ...paragraph(
      'Worn',
      named(({ place }) => place === 'worn'),
      width,
    ),
    ...paragraph(
      'Pouch',
      named(({ place }) => place === 'pouch'),
      width,
    ),
    ...paragraph(
      combatProfile ? 'Drops' : 'Carries',
      [...inPack, ...named(({ place }) => place !== 'pack' && dropsWithPack(place))],
      width,
    ),
    ...paragraph(
      'Ease Factors',
      combatProfile?.helps.map(({ task, value }) => `${task} ${signed(value)}`) ?? [],
      width,
    ),
    ...paragraph(
      'Limits',
      efforts.map(([effort, weight]) => `${effort} ${formatPounds(weight)}`),
      width,
    ),
    ...(combatProfile ? rationBoxes(manifest, width) : []),
  ];
}
