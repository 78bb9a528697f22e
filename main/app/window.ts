import { join } from 'node:path';
import { app, BrowserWindow, nativeTheme } from 'electron';
import { SMALLEST_WINDOW } from '#shared/desktop/bounds.ts';
import icon from '../../assets/icon.png?asset';
import { recallBounds, rememberBounds } from './bounds.ts';
import { APP_URL } from './protocol.ts';
import type { LiveSettings } from './settings.ts';

export function openWindow(settings: LiveSettings): BrowserWindow {
  settings.follow(({ theme }) => (nativeTheme.themeSource = theme));
  const { bounds, maximized } = recallBounds();
  const window = new BrowserWindow({
    title: 'Mathom',
    // Elsewhere the icon is the program file's own.
    ...(process.platform === 'linux' && { icon }),
    ...bounds,
    minWidth: SMALLEST_WINDOW.width,
    minHeight: SMALLEST_WINDOW.height,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#15130f' : '#f3ecdc',
    webPreferences: {
      preload: join(app.getAppPath(), 'out', 'preload', 'preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
      zoomFactor: settings.read().zoom / 100,
    },
  });
  if (maximized) window.maximize();
  rememberBounds(window);
  // Chromium has its own memory of a page's zoom, which must not outvote the setting.
  window.webContents.once('did-navigate', () =>
    settings.follow(
      ({ zoom }) => window.isDestroyed() || window.webContents.setZoomFactor(zoom / 100),
    ),
  );
  void window.loadURL(APP_URL);
  return window;
}

export function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.focus();
}
