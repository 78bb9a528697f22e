import { join } from 'node:path';
import { app } from 'electron';
import { MissingFolder, profileFolder } from '#main/profile/folder.ts';
import { askAboutFolder, dataDir } from './data-folder.ts';
import { createHandlers } from './handlers/index.ts';
import { answerCalls } from './ipc.ts';
import { keepLog } from './log.ts';
import { showMenus } from './menu.ts';
import { watchForDeckFiles } from './open-file.ts';
import { declareScheme, serveRenderer } from './protocol.ts';
import { openProfileOrExplain } from './recovery.ts';
import { lockDown } from './security.ts';
import { LiveSettings } from './settings.ts';
import { bringForward, openWindow } from './window.ts';

function start(folder: string): void {
  const profile = openProfileOrExplain(folder);
  if (!profile) return app.exit(2);
  lockDown();
  serveRenderer(profile);
  const settings = new LiveSettings(profile);
  const window = openWindow(settings);
  showMenus(window, settings);
  answerCalls(window, createHandlers(profile, window, settings));
  app.on('second-instance', () => bringForward(window));
  app.on('will-quit', () => profile.db.close());
}

function launch(folder: string): void {
  // Electron keeps its single-instance lock in this folder, which makes the lock one per profile.
  app.setPath('userData', join(folder, 'window'));
  if (!app.requestSingleInstanceLock()) return app.quit();
  keepLog(folder);
  declareScheme();
  watchForDeckFiles();
  app.on('window-all-closed', () => app.quit());
  void app.whenReady().then(() => start(folder));
}

try {
  launch(profileFolder(dataDir));
} catch (error) {
  if (!(error instanceof MissingFolder)) throw error;
  void askAboutFolder(error);
}
