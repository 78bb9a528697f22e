import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { DamagedDatabase, openDatabase } from '#db/open.ts';
import { latestSnapshot, setAsideDamaged } from '#db/snapshots.ts';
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
  expect(latestSnapshot(file)).toBeUndefined();
  expect(notesIn(file, [first, second])).toEqual([{ text: 'kept', pinned: 0 }]);
  expect(notesIn(latestSnapshot(file).file, [first])).toEqual([{ text: 'kept' }]);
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

test('a damaged database is kept, and the latest snapshot takes its place', () => {
  const { folder, file } = databaseAt([first]);
  openDatabase(file, [first, second]).close();
  const rubbish = 'not a database '.repeat(100);
  writeFileSync(file, rubbish);
  expect(() => openDatabase(file, [first, second])).toThrow(DamagedDatabase);

  setAsideDamaged(file, latestSnapshot(file));
  expect(notesIn(file, [first, second])).toEqual([{ text: 'kept', pinned: 0 }]);
  const aside = readdirSync(folder).find((name) => name.includes('.damaged-'));
  expect(readFileSync(join(folder, aside), 'utf8')).toBe(rubbish);
});
