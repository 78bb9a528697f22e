import { join } from 'node:path';
import { app, BrowserWindow, Menu, nativeTheme, screen } from 'electron';
import type { Settings } from '#shared/settings.ts';
import { APP_URL } from './protocol.ts';

export function openWindow(settings: Settings): BrowserWindow {
  nativeTheme.themeSource = settings.theme;
  // macOS needs its default menu for copy and paste; elsewhere the bar would only take room.
  if (process.platform !== 'darwin') Menu.setApplicationMenu(null);
  const { width, height } = screen.getPrimaryDisplay().workAreaSize;
  const window = new BrowserWindow({
    title: 'Mathom',
    width: Math.min(width, 1600),
    height: Math.min(height, 940),
    minWidth: 1024,
    minHeight: 640,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#15130f' : '#f3ecdc',
    webPreferences: {
      preload: join(app.getAppPath(), 'out', 'preload', 'preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
    },
  });
  void window.loadURL(APP_URL);
  return window;
}

export function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.focus();
}
