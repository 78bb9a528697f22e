// Where the window was. It belongs to this machine's screens, so it stays out of the database.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { app, screen, type BrowserWindow } from 'electron';
import { placeWindow, type Bounds } from '#shared/desktop/bounds.ts';

const FORMAT = 1;
const SETTLED_MS = 500;

interface Saved extends Bounds {
  format: number;
  maximized: boolean;
}

const file = (): string => join(app.getPath('userData'), 'bounds.json');

function read(): Saved | undefined {
  try {
    const saved = JSON.parse(readFileSync(file(), 'utf8')) as Saved;
    const numbers = [saved.x, saved.y, saved.width, saved.height];
    return saved.format === FORMAT && numbers.every(Number.isInteger) ? saved : undefined;
  } catch {
    return undefined;
  }
}

export function recallBounds(): { bounds: Bounds; maximized: boolean } {
  const saved = read();
  const screens = screen.getAllDisplays().map(({ workArea }) => workArea);
  const bounds = placeWindow(saved, screen.getPrimaryDisplay().workArea, screens);
  return { bounds, maximized: saved?.maximized === true };
}

export function rememberBounds(window: BrowserWindow): void {
  let timer: NodeJS.Timeout | undefined;
  function save(): void {
    clearTimeout(timer);
    if (window.isDestroyed() || window.isMinimized()) return;
    const saved: Saved = {
      format: FORMAT,
      ...window.getNormalBounds(),
      maximized: window.isMaximized(),
    };
    try {
      writeFileSync(file(), JSON.stringify(saved));
    } catch {
      // The next start centres the window, which is not worth a message.
    }
  }
  function saveSoon(): void {
    clearTimeout(timer);
    timer = setTimeout(save, SETTLED_MS);
  }
  window.on('resize', saveSoon).on('move', saveSoon).on('close', save);
}
