import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BrowserWindow, screen } from 'electron';
import { z } from 'zod';
import { writeSafely } from '../document/write-safely.ts';
import { installation } from '../installation.ts';
import { log } from '../session/log.ts';
import { showTextMenu } from './menu.ts';
import { ORIGIN } from './protocol.ts';

const placement = z.object({
  x: z.int(),
  y: z.int(),
  width: z.int(),
  height: z.int(),
  maximized: z.boolean(),
});

/** Where the window last was, if that is still on a screen. */
function lastPlacement(path: string): z.infer<typeof placement> | undefined {
  try {
    const last = placement.parse(JSON.parse(readFileSync(path, 'utf8')));
    const { x, y, width, height } = screen.getDisplayMatching(last).workArea;
    return last.x < x + width && last.x + last.width > x && last.y < y + height && last.y + last.height > y
      ? last
      : undefined;
  } catch {
    return undefined;
  }
}

export function openWindow(dataFolder: string): BrowserWindow {
  const path = join(dataFolder, 'window.json');
  const { maximized, ...bounds } = lastPlacement(path) ?? { width: 1360, height: 820, maximized: false };
  const window = new BrowserWindow({
    ...bounds,
    minWidth: 640,
    minHeight: 400,
    show: false,
    webPreferences: {
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      preload: installation.preload,
    },
  });
  window.once('ready-to-show', () => {
    // Maximizing shows a window too, but does not focus it.
    if (maximized) window.maximize();
    window.show();
  });
  window.on('close', () => {
    try {
      mkdirSync(dataFolder, { recursive: true });
      writeSafely(path, JSON.stringify({ ...window.getNormalBounds(), maximized: window.isMaximized() }));
    } catch (error) {
      log(dataFolder, "noting the window's place", error);
    }
  });

  const page = window.webContents;
  page.setWindowOpenHandler(() => ({ action: 'deny' }));
  page.on('will-navigate', (event) => event.preventDefault());
  page.on('context-menu', (_event, clicked) => showTextMenu(window, clicked));
  page.on('render-process-gone', (_event, details) => {
    log(dataFolder, 'the window failed', details);
    if (['crashed', 'oom', 'killed', 'abnormal-exit'].includes(details.reason)) page.reload();
  });
  void window.loadURL(`${ORIGIN}/`);
  return window;
}
