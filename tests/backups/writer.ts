// The process that gets killed: `writer.ts DATABASE FIRST [BACKUP...]` writes, or restores the
// backups in turn, without end, and prints the number of each step once it has returned.
import { writeSync } from 'node:fs';
import { flushCompileCache } from 'node:module';
import { openDatabase } from '#db/open.ts';
import { write } from './writes.ts';

const [file, first, ...backups] = process.argv.slice(2);
const { restoreBackup } = backups.length > 0 ? await import('#db/backup/restore.ts') : {};
// A killed process would never save it, and each start would cost several times as much.
flushCompileCache();
const db = openDatabase(file);
const parent = process.ppid;

writeSync(1, 'ready\n');
for (let n = Number(first); process.ppid === parent; n++) {
  if (restoreBackup) restoreBackup(db, backups[n % backups.length]);
  else write(db, n);
  writeSync(1, `${n}\n`);
}
