import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { globSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { build } from 'vite';
import { beforeAll, expect, test } from 'vitest';
import { isSealIntact } from '#db/backup/format.ts';
import { restoreBackup } from '#db/backup/restore.ts';
import { writeBackup } from '#db/backup/write.ts';
import { openDatabase } from '#db/open.ts';
import { snapshotFolder } from '#db/snapshots.ts';
import { scratchFolder } from '#tests/support/scratch.ts';
import { faultsIn, playerRows } from './rows.ts';
import { write } from './writes.ts';

const outDir = join(import.meta.dirname, '../../node_modules/.cache/killed-writer');

// Bundled, the writer starts in half the time.
beforeAll(async () => {
  await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: 'zod' },
    build: { ssr: join(import.meta.dirname, 'writer.ts'), outDir },
  });
});

/** Kills a writer `ms` after its first step. Returns the first step that it did not acknowledge. */
async function killWriter(ms, file, first, backups = []) {
  const script = join(outDir, 'writer.js');
  const child = spawn(process.execPath, [script, file, first, ...backups], {
    env: {},
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  let printed = '';
  child.stdout.on('data', (text) => (printed += text));
  const closed = once(child, 'close');
  await Promise.race([once(child.stdout, 'data'), closed]);
  await sleep(ms);
  child.kill('SIGKILL');
  expect(await closed).toEqual([null, 'SIGKILL']);
  return first + (printed.match(/^\d+\n/gm)?.length ?? 0);
}

/** Without the times, which differ between a write and its repeat. */
function timeless(db) {
  const tables = Object.values(playerRows(db));
  for (const row of tables.flat()) row.created_at = row.updated_at = 0;
  return tables;
}

function reopen(file) {
  const db = openDatabase(file);
  try {
    expect(faultsIn(db)).toEqual([]);
    return timeless(db);
  } finally {
    db.close();
  }
}

async function killAndCheck(seed, kills) {
  const random = xoroshiro128plus(seed);
  const file = join(scratchFolder(), 'mathom.sqlite');
  // Gets the same writes, and is never killed.
  const model = openDatabase(':memory:');
  let done = 0;
  for (let kill = 1; kill <= kills; kill++) {
    const acknowledged = await killWriter(uniformInt(random, 0, 10), file, done);
    while (done < acknowledged) write(model, done++);
    const found = reopen(file);
    if (isDeepStrictEqual(found, timeless(model))) continue;
    // The write under way may have been committed, but then whole.
    write(model, done++);
    expect(found, `kill ${kill}`).toEqual(timeless(model));
  }
  expect(done).toBeGreaterThan(kills);
  model.close();
}

test('after each of 100 kills, the database is sound and has every acknowledged write', async () => {
  await Promise.all([1, 2].map((seed) => killAndCheck(seed, 50)));
}, 300_000);

test('a restore that is killed has happened whole or not at all', async () => {
  const random = xoroshiro128plus(7);
  const folder = scratchFolder();
  const file = join(folder, 'mathom.sqlite');
  const db = openDatabase(file);
  const [backups, states] = [[], []];
  for (let n = 0; n < 3; n++) {
    db.transaction(() => {
      for (let step = 0; step < 100; step++) write(db, n * 100 + step);
    })();
    backups.push(join(folder, `${n}.mathom`));
    writeBackup(file, backups[n]);
    states.push(timeless(db));
  }
  const started = performance.now();
  restoreBackup(db, backups[0]);
  // The kills spread over a restore, however fast this machine is.
  const span = Math.ceil(1.5 * (performance.now() - started));
  db.close();

  let done = 1;
  for (let kill = 1; kill <= 15; kill++) {
    done = await killWriter(uniformInt(random, 0, span), file, done, backups);
    const found = reopen(file);
    if (!isDeepStrictEqual(found, states[(done - 1) % 3])) {
      expect(found, `kill ${kill}`).toEqual(states[done++ % 3]);
    }
  }
  const snapshots = globSync('*.mathom', { cwd: snapshotFolder(file) });
  expect(snapshots.length).toBeGreaterThan(1);
  expect(snapshots.filter((name) => !isSealIntact(join(snapshotFolder(file), name)))).toEqual([]);
}, 300_000);
