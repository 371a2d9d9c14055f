import type { Content, CustomTableLayout } from 'pdfmake/interfaces.js';
import { sum } from '#shared/collections.ts';
import type { Card, CardEntry, CardTrack } from '#shared/documents/cards.ts';
import { widthOf } from './fonts.ts';
import {
  BOX_PITCH,
  boxes,
  FOOT,
  inRuns,
  MARGIN,
  PAPER_SIZES,
  type PaperSize,
  rule,
  textWidth,
} from './typography.ts';

/** A piece of a card with about the height that it takes, for balancing the two columns. */
interface Piece {
  height: number;
  content: Content;
}

const [TEXT, LINE, GAP, PADDING, GUTTER] = [10, 12.1, 2.5, 8, 14];
const TOTAL_WIDTH = 39;

/** Allowing for the wider bold face, and for ragged ends. */
const linesOf = (text: string, width: number): number => Math.ceil((widthOf(text, TEXT) * 1.08) / width) || 1;

const heightOf = (pieces: Piece[]): number => sum(pieces, ({ height }) => height);

const bigFigures = ({ figures }: Card): Piece => ({
  height: 38,
  content: {
    alignment: 'center',
    columns: figures.map(([figure, label]) => ({
      width: `${100 / figures.length}%`,
      stack: [
        {
          text: figure,
          fontSize: figure.length > 4 ? 18 : 26,
          marginTop: figure.length > 4 ? 6 : 0,
          bold: true,
          lineHeight: 0.76,
        },
        { text: label, italics: true },
      ],
    })),
  },
});

function combatRow([name = '', ...totals]: string[], isHeading: boolean, width: number): Piece {
  const nameWidth = width - totals.length * TOTAL_WIDTH;
  return {
    height: linesOf(name, nameWidth) * (LINE + 1),
    content: {
      italics: isHeading,
      columns: [
        { text: name, width: nameWidth, marginTop: isHeading ? 0 : 1 },
        ...totals.map((text) => ({
          text,
          width: TOTAL_WIDTH,
          alignment: 'right' as const,
          bold: !isHeading,
          ...(!isHeading && (text.includes('(') ? { marginTop: 1 } : { fontSize: 11.5 })),
        })),
      ],
    },
  };
}

function track({ steps }: CardTrack, width: number): Piece {
  const ranged = steps.some((step) => step.boxes.count > 1);
  // The lesser wounds have more boxes, and so more room.
  const widths = (ranged ? [0.26, 0.25, 0.22, 0.15, 0.12] : [0.19, 0.2, 0.18, 0.2, 0.23]).map(
    (part) => part * width,
  );
  return {
    height: LINE * (ranged ? 3 : 2) + 2 * GAP,
    content: [
      { ...rule(width, 0.4, GAP), marginBottom: 1 },
      {
        columns: steps.map(({ name, detail, boxes: { count, marked } }, index) => ({
          width: widths[index],
          stack: [
            ranged ? [name, { text: detail, italics: true }] : `${name} ${detail}`,
            boxes(count, marked, widths[index]),
          ],
        })),
      },
    ],
  };
}

function entry({ label, text, boxes: ticks }: CardEntry, width: number): Piece {
  const all = `${label} ${text}`;
  const line: Content = {
    text: [{ text: label && `${label} `, bold: true }, text],
    marginLeft: label ? 0 : 8,
  };
  const [height, marginTop] = [linesOf(all, width) * LINE + GAP, label ? GAP : 0];
  if (!ticks) return { height, content: { marginTop, stack: [line] } };
  const span = ticks.count * BOX_PITCH;
  if (span <= width / 4 || widthOf(all, TEXT) * 1.1 + span + 12 <= width)
    return {
      height: linesOf(all, width - span) * LINE + GAP,
      content: {
        marginTop,
        columnGap: 4,
        columns: [{ stack: [line], width: text ? width - span - 4 : 'auto' }, boxes(ticks.count)],
      },
    };
  // A row at a time, so that a year's rations can run over a page.
  const rows = inRuns(Array.from({ length: ticks.count }), Math.floor(width / BOX_PITCH));
  return {
    height: height + rows.length * BOX_PITCH,
    content: { marginTop, stack: [line, ...rows.map(({ length }) => boxes(length))] },
  };
}

const characteristics = ({ characteristics: scores }: Card): Piece => ({
  height: 2 * LINE + GAP,
  content: {
    alignment: 'center',
    columns: scores.map(([name, score]) => [
      { text: name, italics: true },
      { text: score, fontSize: 11.5 },
    ]),
  },
});

/** The fight on the left and the sheet on the right. The last of the gear goes wherever it evens them. */
function columnsOf(card: Card, width: number): [Piece[], Piece[]] {
  const fight = [
    bigFigures(card),
    ...(card.combat.length > 0
      ? [{ height: GAP, content: { ...rule(width, 0.4, GAP), marginBottom: 1 } }]
      : []),
    ...card.combat.map((row, index) => combatRow(row, index === 0, width)),
    ...card.combatNotes.map((text) => ({
      height: linesOf(text, width) * LINE,
      content: { text, italics: true },
    })),
    ...card.tracks.map((one) => track(one, width)),
  ];
  const sheet = [
    ...(card.characteristics.length > 0 ? [characteristics(card)] : []),
    ...card.sheet.map((one) => entry(one, width)),
  ];
  const gear = card.gear.map((one) => entry(one, width));
  // Where there is little to list, as for a beast, Fatigue fills the room.
  const last = fight.at(-1);
  if (last && card.tracks.length > 0 && heightOf([...sheet, ...gear]) + last.height < heightOf(fight))
    return [fight.slice(0, -1), [...sheet, ...gear, last]];
  let [left, right, cut] = [heightOf(fight), heightOf([...sheet, ...gear]), gear.length];
  for (const [index, { height }] of [...gear.entries()].reverse()) {
    if (left + height >= right) break;
    [left, right] = [left + height, right - height];
    // An effect stays with its device.
    if (card.gear[index]?.label) cut = index;
  }
  const moved = gear.slice(cut);
  return [
    [...fight, ...(moved.length > 0 ? [{ height: GAP, content: rule(width, 0.4, 2 * GAP) }] : []), ...moved],
    [...sheet, ...gear.slice(0, cut)],
  ];
}

const FRAME: CustomTableLayout = {
  hLineWidth: (line) => (line === 1 ? 1 : 0.5),
  vLineWidth: () => 0.5,
  paddingLeft: () => PADDING,
  paddingRight: () => PADDING,
  paddingTop: (row) => (row === 0 ? 2 : 4),
  paddingBottom: (row) => (row === 0 ? 1 : 6),
};

/** As wide as the page and as tall as it needs. One too tall for a page runs on under its name. */
function cardOf(card: Card, size: PaperSize): Content {
  const inside = textWidth(size) - 2 * PADDING - 1;
  const width = (inside - GUTTER) / 2;
  const columns = columnsOf(card, width);
  const head: Content = {
    text: [
      { text: card.name, fontSize: card.name.length > 30 ? 13 : 18 },
      { text: `\u2003${card.about}`, italics: true },
    ],
  };
  const body: Content = {
    columnGap: GUTTER,
    columns: columns.map((pieces) => ({
      width,
      stack: pieces.map(({ content }) => ({ columnGap: 0, stack: [content] })),
    })),
  };
  return {
    fontSize: TEXT,
    // With room to spare, since what is kept whole and does not fit would be cut off.
    unbreakable: Math.max(...columns.map(heightOf)) < 0.6 * (PAPER_SIZES[size].height - MARGIN - FOOT),
    stack: [{ layout: FRAME, table: { headerRows: 1, widths: [inside], body: [[head], [body]] } }],
  };
}

export const cardPages = (cards: Card[], size: PaperSize, startsNewPage: boolean): Content =>
  cards.map((card, index) => ({
    stack: [cardOf(card, size)],
    marginTop: index === 0 ? 0 : 8,
    pageBreak: index === 0 && startsNewPage ? 'before' : undefined,
  }));
