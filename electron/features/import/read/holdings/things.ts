import { POINTS } from './wording.ts';

const THINGS = new Set(
  `amulet anchor anvil apron armband armoire armor armour arrow astrolabe axe badge bag ball band bangle banner barrel basin
  basket bath bead bed bell bellows belt blade blanket boat book bookstand boot bottle bow bowl box bracelet bracer brazier
  bridle broach brooch broom brush bucket bush cabinet cage candle cane cap cape carpet cart casket cauldron censer chain
  chair chalice charm chart chest chime chisel circlet clasp cloak cloth club coat coffer coin collar comb compass cord
  crossbow crown crucible crystal cup dagger desk device diadem diamond disc disk doll door drum earring elixir fan feather
  figurine flask flute forge fountain furnace gate gauntlet gem girdle glass globe glove goblet gown hammer harness harp
  hat hauberk helm helmet hive hood horn horseshoe hourglass idol ink jar javelin jewel jug key knife ladder ladle lamp lance
  lantern lectern lens lock locket loom lute lyre mace mantle map mask medallion mirror nail necklace needle net oar orb oven
  pelt pen pendant pillow pin pipe plate plough pole pot potion pouch purse quill quiver ring robe rock rod rope rug sack
  saddle sail salve sandal scabbard scale scepter sceptre scroll scythe seal shears shield ship shoe shovel sickle signet
  skull slate sling slipper spade spear sphere spindle spoon staff statue statuette stick stone stool stylus sword table
  talisman tapestry tent throne tile token torc torch tree trumpet tunic urn vase veil vessel vial vine wagon wand
  waterskin wheel whip whistle window`.split(/\s+/),
);
const SORTS = /^(?:item|device|enchantment|effect|spell|power|treasure|vi|artifact|invention|creation)$/;

const singular = (word: string): string => word.toLowerCase().replace(/(?<!s)s$/, '');

/** "Bell of Summoning" and "The Master's Bell" are bells. "Ring the Bell" is a deed, and has no such word. */
function nounOf(title: string): string {
  const [phrase = ''] = title.split(
    / (?:of|for|against|that|which|to|in|with|from|by|at|on|upon|without) |[,:(]/i,
    1,
  );
  return /\S (?:the|an?) /i.test(phrase) ? '' : (/\p{L}{2,}(?=\s*$)/u.exec(phrase)?.[0] ?? '');
}

const isThing = (word: string): boolean => THINGS.has(singular(word)) || THINGS.has(word.toLowerCase());

export const namesThing = (title: string): boolean => isThing(nounOf(title));

/** "Lesser Enchantments" stands over several things. */
export const namesSort = (title: string): boolean =>
  nounOf(title).endsWith('s') && SORTS.test(singular(nounOf(title)));

/** Its description calls it by its name: "this brass bell". */
export function speaksOf(text: string, title: string): boolean {
  const noun = singular(nounOf(title));
  return (
    noun !== '' && new RegExp(`\\b(?:this|these|the) (?:[\\p{L}-]+,? ){0,2}${noun}s?\\b`, 'iu').test(text)
  );
}

const AN_EFFECT = '(?:effect|power|spell|enchantment|variant|version)';
const OF_AN_EFFECT = new RegExp(
  String.raw`^\s*(?:(?:This|The|As(?: per)?(?: the)?|(?:This is )?(?:an?|the)(?= variant| version)|This is(?: an?| the)?) (?:\w+ ){0,2}?${AN_EFFECT}\b|As per |This (?:works|functions|allows|duplicates))`,
  'i',
);
const OF_ONE_EFFECT = /\b(?:is an?|this|as an?) (?:lesser enchant|charged (?:item|device))/i;
const PRICED = new RegExp(String.raw`\b(?:costs?|cost is|worth):? ${POINTS}`, 'i');
/** "Invested with 4 pawns, in one season" describes nothing. */
const ACCOUNT = /^[^.\d]{0,40}\d[^.]{0,20}\b(?:vis|pawns?)\b[^.]{0,50}\.?\s*$/;

export const opensAsEffect = (text: string): boolean => OF_AN_EFFECT.test(text);

/** A heading with Arts and a level under it. */
interface Figured {
  title: string;
  level: number;
  /** What stands before its figures, and after them. */
  lead: string;
  description: string;
}

/** The device that was described before it. */
interface Holder {
  title: string;
  level: number;
  about: string;
  hasEffects: boolean;
  /** Its effects have had lower headings than its own, in a text whose headings can be trusted. */
  isNested: boolean;
}

/** Whether a heading is a device's own, and not that of an effect of the last. No one sign settles it: scanning muddles the headings' levels. */
export function standsByItself({ title, level, lead, description }: Figured, holder: Holder): boolean {
  const opening = `${lead} ${description}`.slice(0, 600);
  const isLed = lead.length > 30 && !ACCOUNT.test(lead) && !opensAsEffect(lead);
  const isEffect = opensAsEffect(description);
  const isOfHolder = speaksOf(opening, holder.title);
  // "This dagger" may be the poniard that was called a dagger above.
  const called = /^\s*(?:This|These) ((?:\S+ ){1,3})/.exec(description)?.[1]?.match(/\p{L}+/gu) ?? [];
  const mayBeHolder = called.some(
    (word) =>
      (isThing(word) && holder.about.includes(word)) ||
      (!holder.hasEffects && /^(?:item|device)$/.test(word)),
  );
  const signs: [weight: number, seen: boolean][] = [
    [3, isLed],
    [mayBeHolder ? 1 : 3, !isLed && !isEffect && called.length > 0],
    [PRICED.test(holder.about) ? 3 : 1, PRICED.test(description)],
    [1, namesThing(title)],
    [namesThing(title) ? 2 : 1, speaksOf(opening, title)],
    [2, holder.isNested && level <= holder.level],
    [3, holder.hasEffects && OF_ONE_EFFECT.test(holder.about)],
    [-2, isEffect && !isLed],
    [-2, isOfHolder && singular(nounOf(title)) !== singular(nounOf(holder.title))],
    [-2, level > holder.level],
    [-1, !holder.hasEffects],
  ];
  return signs.reduce((sum, [weight, seen]) => sum + (seen ? weight : 0), 0) > 1;
}
