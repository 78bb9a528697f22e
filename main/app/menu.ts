import { app, Menu, type BrowserWindow } from 'electron';
import { nextZoom, type Command } from '#shared/desktop/commands.ts';
import { applicationMenu, textMenu } from '#shared/desktop/menus.ts';
import { languageFor, type Language } from '#shared/messages/language.ts';
import type { Settings } from '#shared/settings.ts';
import { notify } from './ipc.ts';
import { showLog } from './log.ts';
import type { LiveSettings } from './settings.ts';

const languageOf = ({ language }: Settings): Language =>
  language === 'system' ? languageFor(app.getLocale()) : language;

/** Gives the window its menus, and keeps them in the app's language. */
export function showMenus(window: BrowserWindow, settings: LiveSettings): void {
  function run(command: Command): void {
    const { zoom } = settings.read();
    if (command === 'zoomIn') settings.change({ zoom: nextZoom(zoom, 'in') });
    else if (command === 'zoomOut') settings.change({ zoom: nextZoom(zoom, 'out') });
    else if (command === 'actualSize') settings.change({ zoom: 100 });
    else if (command === 'showLog') showLog();
    else notify(window, 'desktop.command', command);
  }

  let shown: Language | undefined;
  settings.follow((now) => {
    if (shown === languageOf(now)) return;
    shown = languageOf(now);
    const template = applicationMenu(shown, process.platform === 'darwin', run);
    Menu.setApplicationMenu(Menu.buildFromTemplate(template));
  });

  window.webContents.on('zoom-changed', (_event, way) => run(way === 'in' ? 'zoomIn' : 'zoomOut'));
  window.webContents.on('context-menu', (_event, { isEditable }) => {
    if (isEditable) Menu.buildFromTemplate(textMenu(languageOf(settings.read()))).popup({ window });
  });
}
