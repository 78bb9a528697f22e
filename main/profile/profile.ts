import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { openDatabase, type Db } from '#db/open.ts';
import { Refusal } from '#shared/messages/message.ts';

/** One player's data: a folder and the database in it. */
export interface Profile {
  folder: string;
  db: Db;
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
