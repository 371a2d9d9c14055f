import type { CanvasElement, Content, ContentCanvas } from 'pdfmake/interfaces.js';

export const PAPER_SIZES = { A4: { width: 595.28, height: 841.89 }, Letter: { width: 612, height: 792 } };
export type PaperSize = keyof typeof PAPER_SIZES;

export const [MARGIN, FOOT] = [40, 46];
export const textWidth = (size: PaperSize): number => PAPER_SIZES[size].width - 2 * MARGIN;

export const rule = (width: number, lineWidth: number, above = 0): ContentCanvas => ({
  canvas: [{ type: 'line', x1: 0, y1: above, x2: width, y2: above, lineWidth }],
});

const BOX_SIDE = 8;
export const BOX_PITCH = BOX_SIDE + 3;

/** Boxes to tick in pencil, the first few crossed, in rows of this width. They are drawn, since the font has none. */
export function boxes(count: number, marked = 0, width = Infinity): ContentCanvas {
  const toARow = Math.min(count, Math.floor((width + BOX_PITCH - BOX_SIDE) / BOX_PITCH));
  return {
    canvas: Array.from({ length: count }, (_, index): CanvasElement[] => {
      const [x, y] = [(index % toARow) * BOX_PITCH, 2 + Math.floor(index / toARow) * BOX_PITCH];
      const stroke = (y1: number, y2: number): CanvasElement => ({
        type: 'line',
        x1: x,
        y1,
        x2: x + BOX_SIDE,
        y2,
        lineWidth: 1,
      });
      return [
        { type: 'rect', x, y, w: BOX_SIDE, h: BOX_SIDE, lineWidth: 0.6 },
        ...(index < marked ? [stroke(y, y + BOX_SIDE), stroke(y + BOX_SIDE, y)] : []),
      ];
    }).flat(),
  };
}

export const inRuns = <T>(things: readonly T[], length: number): T[][] =>
  Array.from({ length: Math.ceil(things.length / length) }, (_, run) =>
    things.slice(run * length, (run + 1) * length),
  );

export const titleBlock = (size: PaperSize, above: string, title: string, corner = ''): Content => [
  {
    columns: [
      { text: above.toUpperCase(), characterSpacing: 0.5, fontSize: 10 },
      {
        text: corner.toUpperCase(),
        characterSpacing: 0.5,
        fontSize: 10,
        bold: true,
        alignment: 'right',
        width: 'auto',
      },
    ],
  },
  { text: title, fontSize: title.length > 45 ? 18 : 26, margin: [0, 1, 0, 3] },
  rule(textWidth(size), 1.2),
  { ...rule(textWidth(size), 0.4, 2), marginBottom: 6 },
];

export const heading = (text: string): Content => ({ text, fontSize: 14, margin: [0, 10, 0, 1] });
