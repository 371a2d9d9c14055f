import type { Content } from 'pdfmake/interfaces.js';
import { describeRole } from '#shared/characters/character.ts';
import type { Carrier } from '#shared/expedition/carrier.ts';
import type { FullManifest } from '#shared/expedition/manifest.ts';
import { describeRevision, describeStrength } from '#shared/expedition/manifest-words.ts';
import { formatLoad } from '#shared/load/weight.ts';
import { CARD_TEXT, cardPieces, linesOf, type Piece } from './card-content.ts';
import { PAPER_SIZES, type PaperSize, rule } from './typography.ts';

const [SIDE, TOP, FOOT, PADDING] = [22, 20, 48, 9];
const PENCIL_LINE = 17;

function cardHead(manifest: FullManifest, carrier: Carrier, width: number, continued: boolean): Piece {
  const name = continued ? `${carrier.name}, continued` : carrier.name;
  const size = name.length > 30 ? 12 : 17;
  const strength = carrier.vehicle ? [] : [`Str ${describeStrength(carrier)}`];
  const about = [
    describeRole(carrier),
    ...strength,
    `Load ${formatLoad(carrier.marching.load)}`,
    describeRevision(manifest),
  ].join(' · ');
  return {
    height: linesOf(name, width, size) * size * 1.21 + linesOf(about, width) * 12.1 + 5,
    content: [
      { text: name, fontSize: size },
      { text: about, italics: true },
      { ...rule(width, 1, 2), marginBottom: 2 },
    ],
  };
}

/** One card, or as many as it takes. Whatever room is left is ruled for pencil. */
function cardsOf(manifest: FullManifest, carrier: Carrier, width: number, height: number): Content[] {
  const cards: Piece[][] = [];
  const roomOn = (card: Piece[]): number => card.reduce((left, piece) => left - piece.height, height);
  for (const piece of cardPieces(manifest, carrier, width)) {
    const card = cards.at(-1);
    if (card && roomOn(card) >= piece.height) card.push(piece);
    else cards.push([cardHead(manifest, carrier, width, card !== undefined), piece]);
  }
  return cards.map((card) => [
    card.map(({ content }) => content),
    Array.from({ length: Math.max(0, Math.floor(roomOn(card) / PENCIL_LINE)) }, () =>
      rule(width, 0.25, PENCIL_LINE),
    ),
  ]);
}

/** Four to a page, with lines to cut along. A magus who carries nothing needs no card. */
export function cardPages(manifest: FullManifest, size: PaperSize, startsNewPage: boolean): Content {
  const [width, height] = [
    (PAPER_SIZES[size].width - 2 * SIDE) / 2,
    (PAPER_SIZES[size].height - TOP - FOOT) / 2,
  ];
  const cards = manifest.carriers
    .filter(
      ({ role, state, things }) =>
        state !== 'dead' &&
        (role !== 'magus' || things.some(({ shared, place }) => shared || place === 'pack')),
    )
    .flatMap((carrier) => cardsOf(manifest, carrier, width - 2 * PADDING, height - 2 * PADDING));
  return cards.map((card, index): Content => {
    const [x, y] = [SIDE + (index % 2) * width, TOP + (Math.floor(index / 2) % 2) * height];
    return [
      index % 4 === 0 && (index > 0 || startsNewPage) ? { text: '', pageBreak: 'before' } : [],
      {
        absolutePosition: { x, y },
        canvas: [{ type: 'rect', x: 0, y: 0, w: width, h: height, lineWidth: 0.5 }],
      },
      {
        absolutePosition: { x: x + PADDING, y: y + PADDING },
        fontSize: CARD_TEXT,
        columns: [{ width: width - 2 * PADDING, stack: [card] }],
      },
    ];
  });
}
