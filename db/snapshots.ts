import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import type { Db } from './open.ts';

export interface Snapshot {
  file: string;
  takenAt: number;
}

const folderFor = (databaseFile: string): string => join(dirname(databaseFile), 'backups');
const timestamp = (): string => new Date().toISOString().replace(/[:.]/g, '-');

/** Copies the whole database into the `backups` folder beside it. */
export function takeSnapshot(db: Db, reason: string): void {
  const folder = folderFor(db.name);
  mkdirSync(folder, { recursive: true });
  const file = join(folder, `${timestamp()}-${reason}.sqlite`);
  // Written under another name, so that a half-made copy is never offered.
  const partial = `${file}.partial`;
  try {
    db.prepare('VACUUM INTO ?').run(partial);
    renameSync(partial, file);
  } finally {
    rmSync(partial, { force: true });
  }
}

export function latestSnapshot(databaseFile: string): Snapshot | undefined {
  const folder = folderFor(databaseFile);
  const names = existsSync(folder) ? readdirSync(folder) : [];
  const name = names
    .filter((each) => each.endsWith('.sqlite'))
    .sort()
    .at(-1);
  if (!name) return undefined;
  const file = join(folder, name);
  return { file, takenAt: statSync(file).mtimeMs };
}

/** Keeps a damaged database under another name, and puts the snapshot, if any, in its place. */
export function setAsideDamaged(databaseFile: string, replacement?: Snapshot): void {
  const aside = `${databaseFile}.damaged-${timestamp()}`;
  for (const suffix of ['', '-wal', '-shm']) {
    if (existsSync(databaseFile + suffix)) renameSync(databaseFile + suffix, aside + suffix);
  }
  if (replacement) copyFileSync(replacement.file, databaseFile);
}
