import { mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { openDatabase, type Db } from '#db/open.ts';
import { Refusal } from '#shared/messages/message.ts';

/** One player's data: a folder and the database in it. */
export interface Profile {
  folder: string;
  db: Db;
}

function systemDataFolder(): string {
  if (process.platform === 'win32')
    return process.env.APPDATA ?? join(homedir(), 'AppData', 'Roaming');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support');
  return process.env.XDG_CONFIG_HOME || join(homedir(), '.config');
}

/** Worked out without Electron, so that the window and the command agree on it. */
export function profileFolder(dataDir: string | undefined): string {
  return dataDir ? resolve(dataDir) : join(systemDataFolder(), 'Mathom');
}

export function openProfile(folder: string): Profile {
  try {
    mkdirSync(folder, { recursive: true });
    return { folder, db: openDatabase(join(folder, 'mathom.sqlite')) };
  } catch (error) {
    if (error instanceof Refusal || !(error instanceof Error)) throw error;
    throw new Refusal('profile.unusable', { folder, detail: error.message });
  }
}
