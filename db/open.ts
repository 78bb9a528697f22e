import Database from 'better-sqlite3';
import { Refusal } from '#shared/messages/message.ts';
import { migrations } from './migrations/index.ts';
import { takeSnapshot } from './snapshots.ts';

export type Db = Database.Database;

/** "MATH", in the file's header: it tells our databases from other programs'. */
const APPLICATION_ID = 0x4d415448;

export class DamagedDatabase extends Refusal {
  readonly file: string;

  constructor(file: string) {
    super('profile.damaged', { file });
    this.file = file;
  }
}

const pragma = (db: Db, name: string): number => db.pragma(name, { simple: true }) as number;

function migrate(db: Db, steps: readonly string[]): void {
  const version = pragma(db, 'user_version');
  if (version === steps.length) return;
  if (version > 0) takeSnapshot(db, `before-version-${steps.length}`);
  db.transaction(() => {
    // Read again under the lock: a command and the window may start together.
    for (const sql of steps.slice(pragma(db, 'user_version'))) db.exec(sql);
    db.pragma(`application_id = ${APPLICATION_ID}`);
    db.pragma(`user_version = ${steps.length}`);
  }).immediate();
}

/** Opens or creates the database and brings it up to date. One that it refuses is not written to. */
export function openDatabase(file: string, steps: readonly string[] = migrations): Db {
  const db = new Database(file);
  try {
    const isEmpty = db.prepare('SELECT 1 FROM sqlite_schema').get() === undefined;
    if (!isEmpty && pragma(db, 'application_id') !== APPLICATION_ID) {
      throw new Refusal('profile.foreign', { file });
    }
    if (pragma(db, 'user_version') > steps.length) throw new Refusal('profile.newer', { file });
    db.pragma('journal_mode = WAL');
    db.pragma('foreign_keys = ON');
    migrate(db, steps);
    return db;
  } catch (error) {
    db.close();
    const isDamage =
      error instanceof Database.SqliteError && /^SQLITE_(CORRUPT|NOTADB)/.test(error.code);
    throw isDamage ? new DamagedDatabase(file) : error;
  }
}

/** The player's wording for a write that SQLite could not make, such as on a full disk. */
export function asStorageRefusal(error: unknown): Refusal | undefined {
  const isStorage =
    error instanceof Database.SqliteError &&
    /^SQLITE_(FULL|IOERR|READONLY|BUSY|CANTOPEN|CORRUPT)/.test(error.code);
  return isStorage ? new Refusal('profile.cannotSave', { detail: error.message }) : undefined;
}
