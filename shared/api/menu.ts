/** What the desktop app's menus ask of the page, which does it as if its own button had been pressed. */
export type MenuCommand =
  'new' | 'open' | 'save-copy' | 'import' | 'export' | 'print' | 'undo' | 'redo' | 'search' | 'help';
