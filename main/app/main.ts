import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { app } from 'electron';
import log from 'electron-log/main';
import { readSettings } from '#db/settings.ts';
import { profileFolder } from '#main/profile/profile.ts';
import { createHandlers } from './handlers/index.ts';
import { answerCalls } from './ipc.ts';
import { declareScheme, serveRenderer } from './protocol.ts';
import { openProfileOrExplain } from './recovery.ts';
import { lockDown } from './security.ts';
import { bringForward, openWindow } from './window.ts';

// Not strict: the other switches are Chromium's.
const { values } = parseArgs({
  args: process.argv.slice(1),
  options: { 'data-dir': { type: 'string' } },
  strict: false,
});
const folder = profileFolder(
  typeof values['data-dir'] === 'string' ? values['data-dir'] : undefined,
);

function start(): void {
  const profile = openProfileOrExplain(folder);
  if (!profile) return app.exit(2);
  lockDown();
  serveRenderer(profile);
  const window = openWindow(readSettings(profile.db));
  answerCalls(window, createHandlers(profile, window));
  app.on('second-instance', () => bringForward(window));
  app.on('will-quit', () => profile.db.close());
}

// Electron keeps its single-instance lock in this folder, which makes the lock one per profile.
app.setPath('userData', join(folder, 'window'));
log.transports.file.resolvePathFn = () => join(folder, 'mathom.log');

if (app.requestSingleInstanceLock()) {
  declareScheme();
  app.on('window-all-closed', () => app.quit());
  void app.whenReady().then(start);
} else {
  app.quit();
}
