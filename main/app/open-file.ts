import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { app } from 'electron';
import { deckFileIn } from '#main/cli/arguments.js';

let waiting: string | undefined;
let announce: (() => void) | undefined;

function open(file: string): void {
  waiting = file;
  announce?.();
}

/** Some Linux file managers pass a `file:` address instead of a path. */
function pathOf(argument: string, folder: string): string {
  try {
    return fileURLToPath(argument);
  } catch {
    return resolve(folder, argument);
  }
}

function openFrom(commandLine: string[], folder: string): void {
  const file = deckFileIn(commandLine.slice(1));
  if (file) open(pathOf(file, folder));
}

/** Must run before the app is ready: macOS names the file that started it before then. */
export function watchForDeckFiles(): void {
  openFrom(process.argv, process.cwd());
  app.on('second-instance', (_event, commandLine, folder) => openFrom(commandLine, folder));
  app.on('open-file', (event, file) => {
    event.preventDefault();
    open(file);
  });
}

export function onDeckFile(listener: () => void): void {
  announce = listener;
}

/** The latest file that the system asked Mathom to open, once. It waits for the page to load. */
export function takeDeckFile(): string | undefined {
  const file = waiting;
  waiting = undefined;
  return file;
}
