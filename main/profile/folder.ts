// Where the profile is. Worked out without Electron, so that the window and the command agree on it.
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';
import { Refusal } from '#shared/messages/message.ts';

/** In the usual folder, it names the one that the player chose instead. */
export const POINTER = 'data-folder.json';
const POINTER_FORMAT = 1;

/** The chosen folder is gone, perhaps with its drive. Making it anew would look like lost data. */
export class MissingFolder extends Refusal {
  constructor(folder: string) {
    super('folder.missing', { folder });
  }
}

function systemDataFolder(): string {
  if (process.platform === 'win32')
    return process.env.APPDATA ?? join(homedir(), 'AppData', 'Roaming');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support');
  return process.env.XDG_CONFIG_HOME || join(homedir(), '.config');
}

export const usualFolder = (): string => join(systemDataFolder(), 'Mathom');

function chosenFolder(): string | undefined {
  try {
    const { folder } = JSON.parse(readFileSync(join(usualFolder(), POINTER), 'utf8')) as {
      folder?: unknown;
    };
    return typeof folder === 'string' && isAbsolute(folder) ? folder : undefined;
  } catch {
    return undefined;
  }
}

export function profileFolder(dataDir: string | undefined): string {
  if (dataDir) return resolve(dataDir);
  const chosen = chosenFolder();
  if (chosen && !existsSync(chosen)) throw new MissingFolder(chosen);
  return chosen ?? usualFolder();
}

/** Makes `folder` the profile of every later start that names no other. */
export function chooseFolder(folder: string): void {
  const pointer = join(usualFolder(), POINTER);
  if (folder === usualFolder()) return rmSync(pointer, { force: true });
  mkdirSync(usualFolder(), { recursive: true });
  writeFileSync(`${pointer}.new`, JSON.stringify({ format: POINTER_FORMAT, folder }));
  renameSync(`${pointer}.new`, pointer);
}
