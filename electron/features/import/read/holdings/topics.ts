import { ARTS } from '#shared/magic/arts.ts';

/** What a heading or a label may announce. The first that fits is meant. */
const TOPICS = {
  sources: '(?:raw )?vis (?:sources?|income|harvests?)|sources? of (?:raw )?vis',
  stocks:
    '(?:raw )?vis(?: (?:stocks?|stores?|stockpiles?|reserves?|supply|supplies|holdings|on hand))?|(?:stocks?|stores?|reserves?) of (?:raw )?vis',
  'lab texts': '(?:spell )?lab(?:oratory)?[ -]?(?:texts?|notes)(?: (?:for|of) spells)?|spell texts|grimoire',
  tablets: 'casting tablets?',
  summae: 'summae(?: on (?:the )?(?:arts|abilities))?',
  tractatus: 'tractat(?:us|i)(?: on (?:the )?(?:arts|abilities))?',
  library: 'library|books(?: (?:on|held|in|of) [a-z ]{1,30})?|texts|summae (?:and|&) tractatus',
  talisman: 'talisman',
  devices:
    '(?:enchanted|magic|magical|invested|charged) (?:items?|devices?)|items|devices|enchantments|potions',
  /** These end what came before, and have no holdings of their own. */
  other: [
    `(?:(?:${ARTS.join('|')}) ){1,2}spells`,
    'spells(?: known)?|powers|hooks|boons|hooks (?:and|&) boons|aura|build points spent|story (?:seeds?|hooks?)',
    'wealth|money|finances|income|expenditure|specialists|covenfolk|laboratories|familiar',
  ].join('|'),
} as const;

export type Topic = keyof typeof TOPICS;

/** Whose they are, or of what sort: "Summary of", "The covenant's", "Mundane". */
const QUALIFIERS = String.raw`(?:(?:(?:\p{L}+ )?\p{L}+['’]s?|the|summary of|list of|covenant|current|total|annual|yearly|personal|private|other|new|hermetic|mundane|arcane|art|ability|lesser|greater|emergency) ){0,3}`;
/** Not after every topic, since "Aura of Authority" is a spell. */
const OF_WHOM = String.raw`(?: (?:of|at) \p{L}[\p{L} ]{0,30})?`;
const BY_WORDS = Object.entries(TOPICS).map(([topic, words]) => ({
  topic: topic as Topic,
  whole: new RegExp(
    `^${QUALIFIERS}(?:${words})${topic === 'other' || topic === 'talisman' ? '' : OF_WHOM}(?: ?\\([^()]{0,60}\\))? ?:?$`,
    'iu',
  ),
  // A covenant's name may stand first in a heading, and a story's title last.
  heading: new RegExp(`^(?:[\\p{L}'’]+ ){1,3}(?:${words})$|^(?:${words})(?::| -| and| &) `, 'iu'),
  opening: new RegExp(`^${QUALIFIERS}(?:${words})\\b`, 'iu'),
}));
const LONGEST = 120;
/** "Tome of Ancient Books" is a name, and "Divining Rod of Vis" too. */
const ONLY_WHOLE: Topic[] = ['stocks', 'tractatus', 'talisman'];

/** "Example Device: The Salt Pan". */
export const ONE_DEVICE = /^(?:\p{L}+ ){0,2}(?:device|item|artifact|enchantment): ./iu;

export const topicCalled = (words: string): Topic | undefined =>
  words.length > LONGEST ? undefined : BY_WORDS.find(({ whole }) => whole.test(words))?.topic;

export const topicOfHeading = (words: string): Topic | undefined =>
  topicCalled(words) ??
  (ONE_DEVICE.test(words) ? 'devices' : undefined) ??
  BY_WORDS.find(
    ({ topic, heading }) =>
      heading.test(words.slice(0, LONGEST)) &&
      (!ONLY_WHOLE.includes(topic) || /: | - |vis (?:st|res)/i.test(words)) &&
      (topic !== 'other' || /^story /i.test(words)),
  )?.topic;

/** Scanning may run a whole table into its heading. */
export function topicOpening(text: string): { topic: Topic; words: string } | undefined {
  for (const { topic, opening } of BY_WORDS) {
    const words = opening.exec(text.slice(0, LONGEST))?.[0];
    if (words) return { topic, words };
  }
  return undefined;
}

export const isOfBooks = (topic: Topic | null): boolean =>
  topic === 'library' || topic === 'summae' || topic === 'tractatus';

export const isOfSpells = (topic: Topic | null): boolean => topic === 'lab texts' || topic === 'tablets';

export const isOfDevices = (topic: Topic | null): boolean => topic === 'devices' || topic === 'talisman';
