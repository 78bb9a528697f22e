import { flushCompileCache } from 'node:module';
import { app } from 'electron';
import { answerCalls } from './ipc.ts';
import { keepLog } from './log.ts';
import { watchForDeckFiles } from './open-file.ts';
import { declareScheme, serveRenderer } from './protocol.ts';
import { openProfileOrExplain } from './recovery.ts';
import { lockDown } from './security.ts';
import { LiveSettings } from './settings.ts';
import { bringForward, openWindow } from './window.ts';

async function open(folder: string): Promise<void> {
  const profile = await openProfileOrExplain(folder);
  if (!profile) return app.exit(2);
  lockDown();
  serveRenderer(profile);
  const settings = new LiveSettings(profile);
  const window = openWindow(settings);
  // Loaded while the page's own process starts.
  const answer = import('./serve.ts').then(({ serve }) => serve(profile, window, settings));
  answerCalls(window, answer);
  window.webContents.once('did-finish-load', () => void answer.then(() => flushCompileCache()));
  app.on('second-instance', () => bringForward(window));
  app.on('will-quit', () => profile.db.close());
}

/** Must run before the app is ready. */
export function start(folder: string): void {
  keepLog(folder);
  declareScheme();
  watchForDeckFiles();
  app.on('window-all-closed', () => app.quit());
  void app.whenReady().then(() => open(folder));
}
