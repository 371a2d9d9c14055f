export const HANDOUT_SECTIONS = ['library', 'vis', 'devices', 'treasury', 'roster', 'chronicle'] as const;
export type HandoutSection = (typeof HANDOUT_SECTIONS)[number];

export const MARKUPS = ['Markdown', 'BBCode'] as const;
export type Markup = (typeof MARKUPS)[number];
