import { useEffect, useEffectEvent } from 'react';
import type { MenuCommand } from '#shared/api/menu.ts';
import { send } from '../api/client.ts';
import { PlainDialog } from '../components/Dialogs.tsx';
import { isEditing } from '../components/keys.ts';
import { attempt } from '../components/Notices.tsx';
import { currentDialog, isOverlayOpen, openDialog } from '../components/overlays.tsx';
import { go, useRoute } from '../components/route.ts';
import { saveCopy } from '../covenant/Backups.tsx';
import { ExportButtons } from '../export/ExportButtons.tsx';
import { ImportDialog } from '../import/ImportDialog.tsx';
import { print, printExpedition } from '../printing/PrintDialog.tsx';
import { search, step } from './Sidebar.tsx';

/** In a text field, Undo and Redo are the field's own. */
function stepOrRetype(direction: 'undo' | 'redo'): void {
  if (isEditing()) document.execCommand(direction);
  else if (!isOverlayOpen()) void step(direction);
}

/** These would put a dialog in place of the open one, and lose what was typed into it. */
const WAIT_FOR_DIALOG: MenuCommand[] = ['import', 'export', 'print', 'search'];

const PRINTED_FROM: Record<string, 'roster' | 'catalogue' | 'report'> = {
  roster: 'roster',
  library: 'catalogue',
  treasury: 'report',
  chronicle: 'report',
};

/** Carries out what the desktop app's menus ask. */
export function useMenu(): void {
  const route = useRoute();
  const onMenu = useEffectEvent((event: Event) => {
    const commands: Record<MenuCommand, () => unknown> = {
      new: () => attempt(send.covenant.close.mutate()),
      open: () => attempt(send.covenant.choose.mutate()),
      'save-copy': saveCopy,
      import: () => openDialog(<ImportDialog />),
      export: () =>
        openDialog(
          <PlainDialog title="Export">
            <ExportButtons />
          </PlainDialog>,
        ),
      print: () =>
        route.screen === 'expeditions' && route.id
          ? printExpedition(route.id, true)
          : print({ kind: PRINTED_FROM[route.screen] ?? 'inventory' }),
      undo: () => stepOrRetype('undo'),
      redo: () => stepOrRetype('redo'),
      search,
      help: () => go({ screen: 'help' }),
    };
    const command = (event as CustomEvent<MenuCommand>).detail;
    if (!(currentDialog() && WAIT_FOR_DIALOG.includes(command))) commands[command]();
  });
  useEffect(() => {
    addEventListener('menu', onMenu);
    return () => removeEventListener('menu', onMenu);
  }, []);
}
