// The process that gets killed: `writer.ts DATABASE FIRST [BACKUP...]` writes, or restores the
// backups in turn, without end, and prints the number of each step once it has returned.
import { writeSync } from 'node:fs';
import { restoreBackup } from '#db/backup/restore.ts';
import { openDatabase } from '#db/open.ts';
import { write } from './writes.ts';

const [file, first, ...backups] = process.argv.slice(2);
const db = openDatabase(file);
const parent = process.ppid;

for (let n = Number(first); process.ppid === parent; n++) {
  if (backups.length > 0) restoreBackup(db, backups[n % backups.length]);
  else write(db, n);
  writeSync(1, `${n}\n`);
}
