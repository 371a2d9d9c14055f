import { hasVirtue } from '#shared/health/health.ts';

/** Source: Core. Each is how a Flaw's name begins. */
const FLAWS =
  `Ability Block, Afflicted Tongue, Age Quickly, Ambitious, Animal Companion, Arthritis, Avaricious, Black Sheep,
  Blackmail, Blatant Gift, Blind, Branded Criminal, Busybody, Carefree, Careless Sorcerer, Chaotic Magic,
  Close Family Ties, Clumsy, Compassionate, Compulsion, Continence, Covenant Upbringing, Creative Block, Crippled,
  Curse of Venus, Cyclic Magic (negative), Dark Secret, Deaf, Deficient, Deleterious Circumstances, Delusion, Dependent,
  Depressed, Diabolic Past, Difficult, Disfigured, Disjointed Magic, Disorientating Magic, Driven, Dutybound, Dwarf,
  Enemies, Enfeebled, Envious, Faerie Friend, Faerie Upbringing, Favors, Fear, Feral Upbringing, Feud, Flawed Parma,
  Follower, Fragile Constitution, Fury, Generous, Greater Malediction, Greedy, Harmless Magic, Hatred, Hedge Wizard,
  Heir, Higher Purpose, Humble, Hunchback, Incompatible Arts, Incomprehensible, Indiscreet, Infamous, Judged Unfairly,
  Lame, Lecherous, Lesser Malediction, Limited Magic Resistance, Loose Magic, Lost Love, Low Self-Esteem, Lycanthrope,
  Magic Addiction, Magical Air, Magical Animal Companion, Meddler, Mentor, Missing, Mistaken Identity, Monastic Vows,
  Motion Sickness, Mute, Necessary Condition, No Hands, No Sense of Direction, Noncombatant, Oath of Fealty, Obese,
  Obsessed, Offensive to Animals, Optimistic, Outcast, Outlaw, Outsider, Overconfident, Oversensitive, Painful Magic,
  Palsied Hands, Pessimistic, Pious, Plagued by, Poor, Proud, Reckless, Reclusive, Restriction, Rigid Magic,
  Sheltered Upbringing, Short Attention Span, Short-Lived Magic, Short-Ranged Magic, Simple-Minded, Slow Caster,
  Small Frame, Social Handicap, Soft-Hearted, Study Requirement, Supernatural Nuisance, Susceptibility to,
  Tainted with Evil, Temperate, Tormenting Master, Transvestite, True Love (NPC), Twilight Prone, Unimaginative Learner,
  Unpredictable Magic, Unstructured Caster, Visions, Vow, Warped Magic, Waster of Vis, Weak, Weird Magic, Wrathful`.split(
    /,\s+/,
  );

/** The roster keeps Virtues and Flaws in one list, and Foundry in two. */
export const isFlaw = (name: string): boolean =>
  !/^fearless/i.test(name) &&
  (/\bflaw\b/i.test(name) || FLAWS.some((flaw) => hasVirtue({ virtues: [name] }, flaw)));
