import { basename } from 'node:path';
import {
  app,
  type BrowserWindow,
  type ContextMenuParams,
  Menu,
  type MenuItemConstructorOptions,
} from 'electron';
import { ATTRIBUTION } from '#shared/api/attribution.ts';
import type { MenuCommand } from '#shared/api/menu.ts';

interface Actions {
  recent: string[];
  /** Whether a covenant is open. */
  working: boolean;
  open(path: string): void;
  ask(command: MenuCommand): void;
}

export function setMenu({ recent, working, open, ask }: Actions): void {
  const mac = process.platform === 'darwin';
  const item = (
    label: string,
    command: MenuCommand,
    accelerator?: string,
    enabled = working,
  ): MenuItemConstructorOptions => ({ label, accelerator, enabled, click: () => ask(command) });
  const line: MenuItemConstructorOptions = { type: 'separator' };
  // An ampersand in a label marks a shortcut letter unless it is doubled.
  const recentItems = recent.map((path) => ({
    label: basename(path, '.covenant').replaceAll('&', '&&'),
    click: () => open(path),
  }));

  app.setAboutPanelOptions({
    applicationName: 'Liber Gregis',
    applicationVersion: app.getVersion(),
    copyright: ATTRIBUTION,
  });
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...(mac ? [{ role: 'appMenu' } as const] : []),
      {
        label: '&File',
        submenu: [
          item('New Covenant…', 'new', 'CmdOrCtrl+N', true),
          item('Open…', 'open', 'CmdOrCtrl+O', true),
          { label: 'Open Recent', enabled: recentItems.length > 0, submenu: recentItems },
          item('Save a Copy…', 'save-copy', 'CmdOrCtrl+Shift+S'),
          line,
          item('Import…', 'import', 'CmdOrCtrl+I'),
          item('Export…', 'export', 'CmdOrCtrl+E'),
          item('Print…', 'print', 'CmdOrCtrl+P'),
          line,
          { role: mac ? 'close' : 'quit' },
        ],
      },
      {
        label: '&Edit',
        submenu: [
          item('Undo', 'undo', 'CmdOrCtrl+Z', true),
          item('Redo', 'redo', 'CmdOrCtrl+Shift+Z', true),
          line,
          { role: 'cut' },
          { role: 'copy' },
          { role: 'paste' },
          { role: 'selectAll' },
          line,
          item('Search…', 'search', 'CmdOrCtrl+K'),
        ],
      },
      {
        label: '&View',
        submenu: [
          { role: 'resetZoom' },
          { role: 'zoomIn' },
          { role: 'zoomOut' },
          line,
          { role: 'togglefullscreen' },
        ],
      },
      { role: 'windowMenu' },
      {
        role: 'help',
        submenu: [
          item("Storyguide's Guide", 'help', 'F1'),
          { label: 'About Liber Gregis', click: () => app.showAboutPanel() },
        ],
      },
    ]),
  );
}

/** Electron has no right-click menu of its own. */
export function showTextMenu(window: BrowserWindow, { isEditable, editFlags }: ContextMenuParams): void {
  const copy = { role: 'copy', enabled: editFlags.canCopy } as const;
  if (!isEditable && !copy.enabled) return;
  Menu.buildFromTemplate(
    isEditable
      ? [
          { role: 'undo', enabled: editFlags.canUndo },
          { role: 'redo', enabled: editFlags.canRedo },
          { type: 'separator' },
          { role: 'cut', enabled: editFlags.canCut },
          copy,
          { role: 'paste', enabled: editFlags.canPaste },
          { role: 'selectAll', enabled: editFlags.canSelectAll },
        ]
      : [copy],
  ).popup({ window });
}
