import type { Content } from 'pdfmake/interfaces.js';
import type { Carrier } from '#shared/expedition/carrier.ts';
import { foodByDay, type Manifest } from '#shared/expedition/manifest.ts';
import {
  carrierCells,
  describeFood,
  describeRevision,
  particulars,
  remarks,
  whoHas,
} from '#shared/expedition/manifest-words.ts';
import { nameThing } from '#shared/expedition/thing.ts';
import { formatPounds } from '#shared/load/weight.ts';
import {
  boxes,
  heading,
  type LedgerColumn,
  ledgerTable,
  type PaperSize,
  rule,
  textWidth,
  titleBlock,
} from './typography.ts';

const DAYS_TO_A_ROW = 10;
const CARRIERS_TO_A_ROW = 24;
const SHORT_TEXT = 1000;

const inRuns = <T>(things: readonly T[], length: number): T[][] =>
  Array.from({ length: Math.ceil(things.length / length) }, (_, run) =>
    things.slice(run * length, (run + 1) * length),
  );

function carrierRow(carrier: Carrier): Content[] {
  const [name = '', ...figures] = carrierCells(carrier);
  return [
    {
      text: [
        { text: name, fontSize: 12 },
        { text: carrier.title && `  ${carrier.title}`, italics: true },
      ],
    },
    ...figures.map((text, index) => ({ text, bold: index === 3, alignment: 'right' as const, marginTop: 2 })),
  ];
}

function carriersTable({ carriers }: Manifest, size: PaperSize): Content {
  const figures: LedgerColumn[] = [
    ['Str', 46],
    ['Load', 30],
    ['Burden', 34],
    ['Enc. marching', 60],
    ['Packs down', 52],
    ['Room left', 82],
  ];
  return ledgerTable(
    size,
    'Carriers',
    [['Name', 'rest'], ...figures.map(([text, width]): LedgerColumn => [text, width, 'right'])],
    carriers.map(carrierRow),
  );
}

function sharedTable({ shared, sharedWeight }: Manifest, size: PaperSize): Content {
  const ticks: LedgerColumn[] = [
    ['Out', 17],
    ['Back', 21],
    ['Lost', 19],
    ['Damaged', 42],
  ];
  const box = (): Content => ({ ...boxes(1), alignment: 'center' });
  return ledgerTable(
    size,
    `Shared gear, ${formatPounds(sharedWeight)}`,
    [
      ['Thing', 135],
      ['Weight', 46, 'right'],
      ['Who has it', 'rest'],
      ...ticks.map(([text, width]): LedgerColumn => [text, width, 'center']),
    ],
    // A row cannot break over a page, so a thing on very many backs takes several.
    shared.flatMap((thing) =>
      inRuns(
        whoHas(thing).map((name) => name.replace(/ × /, '\u00a0×\u00a0')),
        CARRIERS_TO_A_ROW,
      ).map((names, run) =>
        run === 0
          ? [
              nameThing(thing),
              formatPounds(thing.weight * thing.quantity),
              names.join(', '),
              ...ticks.map(box),
            ]
          : [{ text: `${thing.name}, continued`, italics: true }, '', names.join(', '), '', '', '', ''],
      ),
    ),
  );
}

function foodTable(manifest: Manifest): Content {
  const rows = inRuns(foodByDay(manifest), DAYS_TO_A_ROW).map(
    (run): Content => ({
      unbreakable: true,
      marginTop: 3,
      columns: run.map(({ day, left }) => ({
        width: `${100 / DAYS_TO_A_ROW}%`,
        columns: [
          { ...boxes(1), width: 11 },
          { stack: [`Day ${day}`, { text: left < 0 ? 'short' : `${left} left`, italics: true }] },
        ],
      })),
    }),
  );
  return [
    { unbreakable: true, stack: [heading('Food'), describeFood(manifest), rows.slice(0, 1)] },
    rows.slice(1),
  ];
}

export function manifestPages(manifest: Manifest, size: PaperSize): Content {
  const texts = remarks(manifest);
  const paragraphs = texts.map(
    ([title, text]): Content => ({ unbreakable: text.length < SHORT_TEXT, stack: [heading(title), text] }),
  );
  // A short first paragraph stands beside the lines for loot, which keeps a small party to one page.
  const beside = texts[0] && texts[0][1].length < SHORT_TEXT ? 1 : 0;
  const lootWidth = beside ? textWidth(size) / 2 : textWidth(size);
  const loot = [heading('Loot and finds'), ...Array.from({ length: 4 }, () => rule(lootWidth, 0.25, 15))];
  return [
    titleBlock(
      size,
      `${manifest.covenant.name} · Expedition manifest`,
      manifest.name,
      describeRevision(manifest),
    ),
    {
      text: particulars(manifest).flatMap(([name, value]) => [
        { text: `${name}\u00a0`, italics: true },
        `${value}.\u2003`,
      ]),
    },
    carriersTable(manifest, size),
    manifest.shared.length > 0 ? sharedTable(manifest, size) : [],
    foodTable(manifest),
    {
      unbreakable: true,
      columnGap: 24,
      columns: [...paragraphs.slice(0, beside), { stack: loot, width: lootWidth }],
    },
    paragraphs.slice(beside),
  ];
}
