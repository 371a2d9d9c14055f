import { formatDate } from '#shared/covenant/calendar.ts';
import type { Block, Section } from '#shared/documents/document.ts';
import { manifestDocument, manifestForPlayers } from '#shared/documents/manifest.ts';
import type { FullManifest } from '#shared/expedition/manifest.ts';
import { describeRevision } from '#shared/expedition/manifest-words.ts';
import type { Db } from '../../document/connection.ts';
import type { Planner } from '../../session/planner.ts';
import { readSettings } from '../../store/settings.ts';
import { readManifest } from '../expeditions/board.ts';
import { inventoryBlocks, restockBlocks } from './content/armory.ts';
import { partyCards, rosterCards } from './content/cards.ts';
import { handoutSections } from './content/handout.ts';
import { catalogueBlocks } from './content/library.ts';
import { reportOf } from './content/report.ts';
import type { PaperOrder } from './order.ts';
import type { Paper } from './pdf/typeset.ts';
import { readSecrets } from './secrets.ts';

export interface NamedPaper extends Paper {
  /** For its file, without the ending. */
  name: string;
}

const shortened = (name: string): string =>
  name.length > 60 ? `${name.slice(0, 60).toWellFormed()}…` : name;

export function expeditionPaper(db: Db, whole: FullManifest, kind: 'all' | 'manifest' | 'cards'): NamedPaper {
  const secrets = readSecrets(db);
  const manifest = manifestForPlayers(secrets, whole);
  return {
    name: kind === 'cards' ? `Cards for ${manifest.name}` : manifest.name,
    document: kind === 'cards' ? null : manifestDocument(manifest),
    cards: kind === 'manifest' ? [] : partyCards(db, secrets, manifest),
    footer: `${shortened(manifest.name)} · ${describeRevision(manifest)}`,
  };
}

/** What a document says, with the secrets left out. Whatever players are given comes from here. */
export async function readPaper(db: Db, order: PaperOrder, planner: Planner): Promise<NamedPaper> {
  if ('id' in order) return expeditionPaper(db, await readManifest(db, order, planner), order.kind);
  const [{ name: covenant, date }, secrets] = [readSettings(db), readSecrets(db)];
  const edition = formatDate(date);
  const footerOf = (title: string): string => `${shortened(covenant)} · ${edition} · ${title}`;
  const paper = (name: string, title: string, sections: Section[], above = covenant): NamedPaper => ({
    name: `${name} of ${covenant}`,
    document: { above, title, edition, sections },
    cards: [],
    footer: footerOf(title),
  });
  const plain = (name: string, title: string, blocks: Block[]): NamedPaper =>
    paper(name, title, [{ title: '', blocks }]);
  switch (order.kind) {
    case 'inventory':
      return plain('Inventory', 'Armory inventory', inventoryBlocks(db, secrets));
    case 'restock':
      return plain('Restock list', 'Restock list', restockBlocks(db, secrets, order.expeditionId));
    case 'catalogue':
      return plain('Library', 'Library catalogue', catalogueBlocks(db, secrets));
    case 'report': {
      const { year, blocks } = reportOf(db, secrets, order.year);
      return plain(`Report for ${year}`, `The steward's report for ${year}`, blocks);
    }
    case 'handout':
      return paper('Handout', covenant, handoutSections(db, secrets, order.sections), 'For the players');
    case 'roster': {
      const cards = rosterCards(db, secrets, order.characterIds);
      const whose = cards.length === 1 ? cards[0]?.name : covenant;
      return { name: `Cards for ${whose}`, document: null, cards, footer: footerOf('Cards') };
    }
  }
}
