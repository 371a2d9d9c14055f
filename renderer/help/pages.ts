/** Files of `docs/`, in the order that a storyguide meets them. */
export const PAGES = [
  ['guide', 'Getting started'],
  ['expeditions', 'Expeditions'],
  ['health', 'Wounds and fatigue'],
  ['seasons', 'Seasons'],
  ['vis', 'Vis'],
  ['library', 'Library and loans'],
  ['devices', 'Devices'],
  ['treasury', 'Treasury'],
  ['players', 'For the players'],
  ['importing', 'Importing and exporting'],
  ['sheets', 'Character sheets'],
  ['holdings', 'Published covenants'],
  ['files', 'Files and backups'],
  ['rules', 'Rules and rulings'],
] as const;
