// The backups that Mathom makes by itself, in the `backups` folder beside the database.
import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { SNAPSHOT_REASONS, type Snapshot, type SnapshotReason } from '#shared/backups.ts';
import { writeFailure } from './backup/failure.ts';
import { BACKUP_EXTENSION, isSealIntact, readManifest, withDatabase } from './backup/format.ts';
import { outdated } from './backup/rotation.ts';
import { fingerprintOf, holdsNothing } from './backup/tables.ts';
import { SCRATCH_NAME, writeBackup } from './backup/write.ts';
import { DamagedDatabase, isDamage, timestamp } from './damage.ts';

const NAME = new RegExp(`^[\\dT-]{23}Z-(${SNAPSHOT_REASONS.join('|')})\\.${BACKUP_EXTENSION}$`);
const ABANDONED_AFTER_MS = 60 * 60 * 1000;

export const snapshotFolder = (databaseFile: string): string =>
  join(dirname(databaseFile), 'backups');

export const snapshotFile = (databaseFile: string, { name }: Snapshot): string =>
  join(snapshotFolder(databaseFile), name);

const filesIn = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder) : []);

/** The newest first. A file that was renamed or cannot be read is neither listed nor removed. */
export function listSnapshots(databaseFile: string): Snapshot[] {
  const folder = snapshotFolder(databaseFile);
  function describe(name: string): Snapshot[] {
    const reason = NAME.exec(name)?.[1] as SnapshotReason | undefined;
    if (!reason) return [];
    try {
      const { createdAt, counts } = readManifest(join(folder, name));
      return [{ name, reason, createdAt, counts, bytes: statSync(join(folder, name)).size }];
    } catch {
      return [];
    }
  }
  return filesIn(folder).sort().reverse().flatMap(describe);
}

/** Returns the new file. */
export function takeSnapshot(databaseFile: string, reason: SnapshotReason): string {
  const folder = snapshotFolder(databaseFile);
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw writeFailure(error, dirname(folder));
  }
  const file = join(folder, `${timestamp(Date.now())}-${reason}.${BACKUP_EXTENSION}`);
  writeBackup(databaseFile, file);
  return file;
}

/** Also clears away the half-made files that a killed process left. */
export function rotateSnapshots(databaseFile: string): void {
  const old = outdated(listSnapshots(databaseFile)).map((each) => snapshotFile(databaseFile, each));
  const partial = [dirname(databaseFile), snapshotFolder(databaseFile)].flatMap((folder) =>
    filesIn(folder).flatMap((name) => (SCRATCH_NAME.test(name) ? join(folder, name) : [])),
  );
  for (const file of [...old, ...partial]) {
    try {
      const isInUse =
        !old.includes(file) && Date.now() - statSync(file).mtimeMs < ABANDONED_AFTER_MS;
      if (!isInUse) rmSync(file);
    } catch {
      // The work that led here has succeeded, and the next rotation tries again.
    }
  }
}

function needsSnapshot(databaseFile: string): boolean {
  const fingerprint = withDatabase(databaseFile, { fileMustExist: true }, (db) =>
    // A profile that starts again from nothing must not push out the backups that hold something.
    holdsNothing(db) ? undefined : fingerprintOf(db),
  );
  if (!fingerprint) return false;
  const [latest] = listSnapshots(databaseFile);
  if (!latest) return true;
  const file = snapshotFile(databaseFile, latest);
  return readManifest(file).fingerprint !== fingerprint || !isSealIntact(file);
}

/** Takes an automatic backup, unless the latest one already holds the same data. */
export function snapshotIfChanged(databaseFile: string): void {
  try {
    if (!needsSnapshot(databaseFile)) return;
  } catch (error) {
    throw isDamage(error) ? new DamagedDatabase(databaseFile) : error;
  }
  takeSnapshot(databaseFile, 'automatic');
  rotateSnapshots(databaseFile);
}
