import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { DamagedDatabase, setAsideDamaged } from '#db/damage.ts';
import { openDatabase } from '#db/open.ts';
import { listSnapshots, snapshotFile } from '#db/snapshots.ts';
import { scratchFolder } from '#tests/support/scratch.ts';

const first = "CREATE TABLE notes (text TEXT); INSERT INTO notes VALUES ('kept');";
const second = 'ALTER TABLE notes ADD COLUMN pinned INTEGER DEFAULT 0;';

function databaseAt(steps) {
  const folder = scratchFolder();
  const file = join(folder, 'mathom.sqlite');
  openDatabase(file, steps).close();
  return { folder, file };
}

function notesIn(file, steps) {
  const db = openDatabase(file, steps);
  const notes = db.prepare('SELECT * FROM notes').all();
  db.close();
  return notes;
}

test('an older database is copied, then migrated', () => {
  const { file } = databaseAt([first]);
  expect(listSnapshots(file)).toEqual([]);
  expect(notesIn(file, [first, second])).toEqual([{ text: 'kept', pinned: 0 }]);
  const [snapshot, ...others] = listSnapshots(file);
  expect([snapshot.reason, others]).toEqual(['before-update', []]);
  const copy = new Database(snapshotFile(file, snapshot), { readonly: true });
  expect(copy.prepare('SELECT * FROM notes').all()).toEqual([{ text: 'kept' }]);
  copy.close();
});

test('a database that cannot be backed up is not migrated', () => {
  const { folder, file } = databaseAt([first]);
  writeFileSync(join(folder, 'backups'), 'in the way');
  expect(() => openDatabase(file, [first, second])).toThrow('backups.unwritable');
  expect(notesIn(file, [first])).toEqual([{ text: 'kept' }]);
});

test('a commit waits for the disk', () => {
  const db = openDatabase(databaseAt([first]).file, [first]);
  db.exec("INSERT INTO notes VALUES ('more')");
  const FULL = 2;
  expect(db.pragma('synchronous', { simple: true })).toBe(FULL);
  db.close();
});

test('a migration that fails changes nothing', () => {
  const { file } = databaseAt([first]);
  expect(() => openDatabase(file, [first, second, 'NOT SQL'])).toThrow();
  expect(notesIn(file, [first])).toEqual([{ text: 'kept' }]);
});

test('a newer database is refused untouched', () => {
  const { file } = databaseAt([first, second]);
  const before = readFileSync(file);
  expect(() => openDatabase(file, [first])).toThrow('profile.newer');
  expect(readFileSync(file).equals(before)).toBe(true);
});

test('another program’s database is refused', () => {
  const file = join(scratchFolder(), 'mathom.sqlite');
  new Database(file).exec(first).close();
  expect(() => openDatabase(file, [first])).toThrow('profile.foreign');
});

test('a damaged database is refused, and can be kept under another name', () => {
  const { file } = databaseAt([first]);
  const rubbish = 'not a database '.repeat(100);
  writeFileSync(file, rubbish);
  expect(() => openDatabase(file, [first])).toThrow(DamagedDatabase);
  expect(readFileSync(setAsideDamaged(file), 'utf8')).toBe(rubbish);
  expect(notesIn(file, [first])).toEqual([{ text: 'kept' }]);
});
