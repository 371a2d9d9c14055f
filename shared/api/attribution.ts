/** The credit that the game's licence asks for, in its own words. */
export const ATTRIBUTION =
  'Based on the material for Ars Magica, ©1993–2024, licensed by Trident, Inc. d/b/a Atlas Games®, under Creative Commons Attribution-ShareAlike 4.0 International license';
