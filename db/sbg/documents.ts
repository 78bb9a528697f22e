import type { Shelf } from '#shared/sbg/calls.ts';
import type { Db } from '../open.ts';

interface DocumentRow {
  id: string;
  format: number;
  data: string;
}

const TABLES: Record<Shelf, string> = {
  profiles: 'sbg_profiles',
  forces: 'sbg_forces',
  battles: 'sbg_battles',
};

/** The last changed first. */
export function listDocuments(db: Db, shelf: Shelf): DocumentRow[] {
  return db
    .prepare<[], DocumentRow>(
      `SELECT id, format, data FROM ${TABLES[shelf]} ORDER BY updated_at DESC, rowid DESC`,
    )
    .all();
}

export function writeDocument(db: Db, shelf: Shelf, row: DocumentRow): void {
  db.prepare(
    `INSERT OR REPLACE INTO ${TABLES[shelf]} (id, format, data, updated_at)
     VALUES (:id, :format, :data, :now)`,
  ).run({ ...row, now: Date.now() });
}

export function deleteDocument(db: Db, shelf: Shelf, id: string): void {
  db.prepare(`DELETE FROM ${TABLES[shelf]} WHERE id = ?`).run(id);
}
