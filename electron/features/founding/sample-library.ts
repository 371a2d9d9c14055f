import { gameDate } from '#shared/covenant/calendar.ts';
import { bookText } from '#shared/items/magic.ts';
import { parseSpellArts } from '#shared/library/text-words.ts';
import type { BookText } from '#shared/magic/facts.ts';
import type { Db } from '../../document/connection.ts';
import { requireCharacter } from '../../store/characters.ts';
import { addStore } from '../../store/holders.ts';
import { addVolume, markRead } from '../library/volumes.ts';
import { lend } from '../loans/commands.ts';

const summa = (subject: string, level: number, quality: number, author = ''): BookText =>
  bookText({ type: 'summa', subject, level, quality, author });
const tractatus = (subject: string, quality: number, author = '', title = ''): BookText =>
  bookText({ type: 'tractatus', subject, quality, author, title });
const spell = (subject: string, arts: string, level: number, type: BookText['type'] = 'lab text'): BookText =>
  bookText({ type, subject, level, ...parseSpellArts(arts) });

const SHELVES: [name: string, ...texts: BookText[]][] = [
  ['On Beginnings', summa('Creo', 12, 14, 'Berengar of Verdun')],
  ['The Open Eye', summa('Intellego', 6, 19, 'Aldith')],
  ['The Bridle', summa('Rego', 14, 12, 'Severa of Tremere')],
  ['A Bestiary of the Fens', summa('Animal', 10, 13, 'Corvus'), tractatus('Aquam', 8, 'Corvus', 'Of Eels')],
  ['The Fabric of Man', summa('Corpus', 15, 13, 'Berengar of Verdun')],
  ['Reed and Alder', summa('Herbam', 8, 17)],
  ['The Hearth and the Pyre', summa('Ignem', 16, 11, 'Ignatius')],
  ['Mirrors', summa('Imaginem', 9, 16, 'Theodora')],
  ['First Principles', summa('Vim', 7, 18), summa('Magic Theory', 4, 14)],
  [
    'Letters to Durenmar',
    tractatus('Vim', 10, 'Aldith', 'The first letter'),
    tractatus('Muto', 9, 'Aldith', 'The second letter'),
  ],
  ['On Forgetting', tractatus('Mentem', 11, 'Severa of Tremere')],
  ['Against Rust', tractatus('Perdo', 8)],
  ['', spell('Aegis of the Hearth', 'ReVi', 20)],
  ['', spell('Lantern of the Marsh', 'CrIg', 10)],
  ['', spell('The Dry Causeway', 'ReAq', 25)],
  ['', spell('Closing of the Wound', 'CrCo', 20, 'casting tablet')],
];

export function addSampleLibrary(db: Db): void {
  const storeId = addStore(db, 'store', 'Library');
  const volumeOf = (name: string, texts: BookText[]) => ({
    name,
    texts,
    weight: null,
    notes: '',
    secret: false,
    precious: false,
  });
  const ids = new Map(
    SHELVES.map(([name, ...texts]) => [name, addVolume(db, { volume: volumeOf(name, texts), storeId }).id]),
  );
  const idOf = (name: string): number => ids.get(name) ?? 0;
  const id = idOf('On Forgetting');
  markRead(db, { id, work: `${id}.0`, characterId: requireCharacter(db, 'Theodora').id, read: true });
  lend(db, { itemId: idOf('The Bridle'), quantity: 1, to: 'Schola Pythagoranis', due: gameDate(1221, 2) });
  addVolume(db, {
    volume: volumeOf('Stones and Their Virtues', [summa('Terram', 11, 14)]),
    storeId,
    loan: { from: 'Schola Pythagoranis', due: gameDate(1222, 0) },
  });
}
