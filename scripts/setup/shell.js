import { spawn, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { constants, homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** Downloaded runtimes are kept outside the checkout, so that clones share them. */
export const cacheDir = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'mathom');

export const isRoot = process.getuid?.() === 0;

/** A set-up failure that the user can mend; shown without a stack trace. */
export class SetupError extends Error {}

/** Progress goes to standard error, leaving standard output to `--json`. @param {string} text */
export function progress(text) {
  console.error(`mathom: ${text}`);
}

/** @param {string} program */
export function onPath(program) {
  const names = process.platform === 'win32' ? [`${program}.exe`, `${program}.cmd`] : [program];
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.some((folder) => names.some((name) => existsSync(join(folder, name))));
}

/**
 * Runs one step of the set-up and throws if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function setUpWith(program, args, options) {
  const { status } = spawnSync(program, args, { cwd: root, stdio: ['ignore', 2, 2], ...options });
  if (status !== 0) throw new SetupError(`"${program} ${args.join(' ')}" failed.`);
}

/**
 * Runs a program in the user's terminal, passing signals on to it.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 * @returns {Promise<number>} its exit status
 */
export function handOver(program, args, options) {
  const child = spawn(program, args, { stdio: 'inherit', ...options });
  const relay = (/** @type {NodeJS.Signals} */ signal) => child.kill(signal);
  process.on('SIGINT', relay).on('SIGTERM', relay);
  return new Promise((resolve, reject) => {
    child.on('error', (error) => reject(new SetupError(`Cannot run ${program}: ${error.message}`)));
    child.on('exit', (status, signal) => {
      process.off('SIGINT', relay).off('SIGTERM', relay);
      resolve(status ?? 128 + (signal ? constants.signals[signal] : 0));
    });
  });
}
