import { describeParty, type Manifest } from '#shared/expedition/manifest.ts';
import {
  CARRIER_HEADINGS,
  carrierCells,
  describeVerdict,
  remarks,
} from '#shared/expedition/manifest-words.ts';
import { nameThing, type Thing } from '#shared/expedition/thing.ts';
import type { Figures } from '#shared/load/figures.ts';
import { formatPounds, toLoad, toPounds } from '#shared/load/weight.ts';
import { Refusal } from '#shared/refusal.ts';
import { counted } from '#shared/words.ts';
import type { Caller } from '../../app/router.ts';
import { expeditionPaper } from '../../features/printing/papers.ts';
import type { PaperSize } from '../../features/printing/pdf/typography.ts';
import type { Session } from '../../session/session.ts';
import { writePdf } from './documents.ts';
import { say } from './printable.ts';
import { asJson, textTable } from './text-table.ts';

function planAsJson({ carriers, sharedWeight, shortages, leftBehind, proven, pace }: Manifest): string {
  const figures = ({ load, burden, encumbrance }: Figures): object => ({
    load: toLoad(load),
    burden,
    encumbrance,
  });
  const amount = ({ name, quantity, weight }: Thing): object => ({
    item: name,
    quantity,
    lb: toPounds(weight),
  });
  return asJson({
    carriers: carriers.map(({ name, role, marching, unladen, things, warnings }) => ({
      name,
      role,
      ...figures(marching),
      packsDown: figures(unladen),
      share: things.filter(({ shared }) => shared).map(amount),
      warnings,
    })),
    sharedLb: toPounds(sharedWeight),
    shortages: shortages.map(({ name, needed, inStock }) => ({
      item: name,
      quantity: needed - inStock,
      needed,
      inStock,
    })),
    leftBehind: leftBehind.map(amount),
    proven,
    milesPerDay: pace.value,
  });
}

const planAsText = (manifest: Manifest): string =>
  [
    `${manifest.name}: ${describeParty(manifest.carriers)} for ${counted(manifest.days, 'day')}, sharing ${formatPounds(manifest.sharedWeight)}.\n${describeVerdict(manifest).join(' ')}`,
    textTable(
      [...CARRIER_HEADINGS, 'Share'],
      manifest.carriers.map((carrier) => [
        ...carrierCells(carrier),
        carrier.things
          .filter(({ shared }) => shared)
          .map(nameThing)
          .join('; '),
      ]),
    ),
    ...remarks(manifest).map(([heading, text]) => `${heading}: ${text}`),
  ].join('\n\n');

interface Options {
  days: number;
  name: string;
  party?: string[];
  json?: boolean;
  pdf?: string;
  paper: PaperSize;
}

export async function plan(
  api: Caller,
  session: Session,
  { days, name, party, json, pdf, paper }: Options,
): Promise<void> {
  if (pdf?.endsWith('.covenant'))
    throw new Refusal(`${pdf} names a covenant. Give the PDF a name that ends in .pdf.`);
  const manifest = await api.expeditions.quickPlan({ days, name, party });
  if (pdf) await writePdf(pdf, expeditionPaper(session.file.db, manifest, 'all'), paper);
  say(json ? planAsJson(manifest) : planAsText(manifest));
}
