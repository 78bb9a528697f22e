// mathom.log: every error that nothing expected, from either process.
import { join } from 'node:path';
import { app, BrowserWindow, dialog, shell } from 'electron';
import log from 'electron-log/main';
import { reasonFor } from '#main/profile/failure.ts';
import { notify } from './ipc.ts';

/** A page that dies again this soon after it was reloaded would only go on dying. */
const RELOAD_PAUSE_MS = 10_000;

let hasStarted = false;

function reportUncaught(error: unknown): void {
  log.error('Uncaught in the main process:', error);
  const [window] = BrowserWindow.getAllWindows();
  if (window) return notify(window, 'desktop.failed', reasonFor(error));
  if (hasStarted) return;
  // With no window yet, going on would leave a process that holds the profile and shows nothing.
  dialog.showErrorBox('Mathom', String(error));
  app.exit(1);
}

export function keepLog(folder: string): void {
  log.transports.file.resolvePathFn = () => join(folder, 'mathom.log');
  log.transports.file.format = `[{y}-{m}-{d} {h}:{i}:{s}] [${app.getVersion()}] [{level}] {text}`;
  app.once('browser-window-created', () => (hasStarted = true));
  // Once the terminal has closed, logging that error would raise it again.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
  process.on('uncaughtException', reportUncaught);
  process.on('unhandledRejection', reportUncaught);

  let reloadedAt = 0;
  app.on('render-process-gone', (_event, contents, { reason, exitCode }) => {
    if (reason === 'clean-exit') return;
    log.error(`The window's process ended: ${reason} (${exitCode})`);
    if (Date.now() - reloadedAt < RELOAD_PAUSE_MS || contents.isDestroyed()) return;
    reloadedAt = Date.now();
    contents.reload();
  });
}

export function logPageError(text: string): void {
  log.error('Uncaught in the window:', text);
}

export function showLog(): void {
  // What a report needs; it also makes the file, if nothing has gone wrong yet.
  log.info(`Electron ${process.versions.electron} on ${process.platform} ${process.arch}`);
  shell.showItemInFolder(log.transports.file.getFile().path);
}
