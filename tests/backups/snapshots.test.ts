import { readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { restoreBackup } from '#db/backup/restore.ts';
import { outdated } from '#db/backup/rotation.ts';
import { writeBackup } from '#db/backup/write.ts';
import { DamagedDatabase } from '#db/damage.ts';
import { insertDeck, readDecks } from '#db/decks.ts';
import { writeSettings } from '#db/settings.ts';
import { listSnapshots, snapshotFile, snapshotFolder, snapshotIfChanged } from '#db/snapshots.ts';
import { emptyDeck } from '#shared/decks/deck.ts';
import { mathom } from '#tests/support/command.ts';
import { scratchFolder, scratchProfile } from '#tests/support/scratch.ts';
import { faultsIn } from './rows.ts';

const HOUR = 3_600_000;
const addDeck = (db, name = 'Deck') =>
  insertDeck(db, { list: emptyDeck(name), notes: '', tags: [] });
const decksInEach = (db) => listSnapshots(db.name).map(({ counts }) => counts.decks);

const firstPageOf = (db, table) =>
  db.prepare('SELECT rootpage - 1 FROM sqlite_schema WHERE name = ?').pluck().get(table);

function spoil(file, at, length) {
  writeFileSync(file, readFileSync(file).fill(0xff, at, at + length));
}

test('an automatic backup is taken only when the player’s data has changed', () => {
  const { db } = scratchProfile();
  writeSettings(db, { theme: 'light' });
  snapshotIfChanged(db.name);
  expect(decksInEach(db)).toEqual([]);

  addDeck(db);
  snapshotIfChanged(db.name);
  writeSettings(db, { openGame: 3 });
  db.exec('UPDATE catalogue SET revision = 9');
  snapshotIfChanged(db.name);
  expect(decksInEach(db)).toEqual([1]);

  db.exec("UPDATE decks SET notes = 'Mulligan for Steward'");
  snapshotIfChanged(db.name);
  expect(decksInEach(db)).toEqual([1, 1]);
});

test('a damaged latest backup does not stand for the data', () => {
  const { db } = scratchProfile();
  addDeck(db);
  snapshotIfChanged(db.name);
  spoil(snapshotFile(db.name, listSnapshots(db.name)[0]), 8000, 1);
  snapshotIfChanged(db.name);
  expect(decksInEach(db)).toEqual([1, 1]);
});

test('rotation removes old backups and abandoned files, and nothing of the player’s', () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2026-03-01T10:00Z') });
  onTestFinished(() => void vi.useRealTimers());
  const { db } = scratchProfile();
  const inFolder = (name) => join(snapshotFolder(db.name), name);
  for (let count = 1; count <= 5; count++) {
    addDeck(db);
    snapshotIfChanged(db.name);
    vi.advanceTimersByTime(HOUR);
    if (count > 1) continue;
    writeBackup(db.name, inFolder('keep me.mathom'));
    for (const name of ['mathom-0123456789ab.partial', 'my.partial.txt']) {
      writeFileSync(inFolder(name), '');
      utimesSync(inFolder(name), new Date(), new Date());
    }
  }
  expect(decksInEach(db)).toEqual([5, 4, 3]);
  expect(readdirSync(inFolder('')).slice(3)).toEqual(['keep me.mathom', 'my.partial.txt']);
});

test('two years of daily play keep a few backups, that reach back months', () => {
  let kept = [{ reason: 'before-update', createdAt: 0 }];
  let now = 0;
  for (; now < 730 * 24 * HOUR; now += 6 * HOUR) {
    kept.unshift({ reason: 'automatic', createdAt: now });
    const gone = outdated(kept);
    kept = kept.filter((each) => !gone.includes(each));
    expect(kept.length).toBeLessThanOrEqual(13);
  }
  expect(kept.pop().reason).toBe('before-update');
  const ages = kept.map(({ createdAt }) => Math.floor((now - createdAt) / (24 * HOUR)));
  expect(ages).toEqual(expect.arrayContaining([0, 1, 2, 3, 4]));
  expect(ages.at(-1)).toBeGreaterThan(60);
});

test('a restore is undone by restoring the backup taken before it', () => {
  const { db } = scratchProfile();
  addDeck(db);
  snapshotIfChanged(db.name);
  addDeck(db);
  const { replaced } = restoreBackup(db, snapshotFile(db.name, listSnapshots(db.name)[0]));
  expect(readDecks(db)).toHaveLength(1);
  expect(listSnapshots(db.name).map(({ reason }) => reason)).toEqual([
    'before-restore',
    'automatic',
  ]);
  restoreBackup(db, replaced);
  expect(readDecks(db)).toHaveLength(2);
});

test('a restore does not write into a database whose catalogue is damaged', async () => {
  const { db, folder } = scratchProfile();
  const file = join(scratchFolder(), 'backup.mathom');
  writeBackup(db.name, file);
  addDeck(db);
  const page = firstPageOf(db, 'cards');
  db.close();
  spoil(db.name, page * 4096, 4096);
  expect((await mathom(folder, 'restore', file, '--dry-run')).out).toContain('Damaged data');
  expect((await mathom(folder, 'restore', file)).status).toBe(0);
  expect(faultsIn(scratchProfile(folder).db)).toEqual([]);
  expect(decksInEach(db)).toEqual([1]);
});

test.each([
  ['its header', () => 0],
  ['the page of its decks', (db) => firstPageOf(db, 'decks')],
])('a database damaged in %s is not backed up, and a restore replaces it', async (_, pageOf) => {
  const { db, folder } = scratchProfile();
  const file = join(scratchFolder(), 'backup.mathom');
  addDeck(db, 'Survivor');
  writeBackup(db.name, file);
  const page = pageOf(db);
  db.close();
  spoil(db.name, page * 4096, 4096);
  const [damaged, backup] = [readFileSync(db.name), readFileSync(file)];

  expect(() => snapshotIfChanged(db.name)).toThrow(DamagedDatabase);
  expect((await mathom(folder, 'backup', file)).error).toContain('is damaged');
  expect(readFileSync(file).equals(backup)).toBe(true);

  const { keptIn } = (await mathom(folder, 'restore', file, '--json')).json();
  expect(readFileSync(keptIn).equals(damaged)).toBe(true);
  expect(readDecks(scratchProfile(folder).db)).toMatchObject([{ list: { name: 'Survivor' } }]);
});
