import type { Db } from './open.ts';

export interface PlaytestRow {
  id: number;
  format: number;
  startedAt: number;
  facts: string;
  experiment: string;
  headline: string;
  results: string;
}

const LISTED = 'id, format, started_at AS startedAt, facts, headline';

export function insertPlaytest(
  db: Db,
  row: Omit<PlaytestRow, 'id'>,
  versionIds: readonly number[],
): number {
  return db.transaction(() => {
    const { lastInsertRowid: id } = db
      .prepare(
        `INSERT INTO playtests (format, started_at, facts, experiment, headline, results)
         VALUES (:format, :startedAt, :facts, :experiment, :headline, :results)`,
      )
      .run(row);
    const link = db.prepare('INSERT INTO playtest_decks (playtest_id, version_id) VALUES (?, ?)');
    for (const version of new Set(versionIds)) link.run(id, version);
    return Number(id);
  })();
}

export function updatePlaytest(
  db: Db,
  row: Pick<PlaytestRow, 'id' | 'headline' | 'results'>,
): void {
  db.prepare('UPDATE playtests SET headline = :headline, results = :results WHERE id = :id').run(
    row,
  );
}

export function readPlaytest(db: Db, id: number): PlaytestRow | undefined {
  return db
    .prepare<[number], PlaytestRow>(
      `SELECT ${LISTED}, experiment, results FROM playtests WHERE id = ?`,
    )
    .get(id);
}

/** The newest first. */
export function listPlaytests(db: Db): Omit<PlaytestRow, 'experiment' | 'results'>[] {
  return db.prepare<[], PlaytestRow>(`SELECT ${LISTED} FROM playtests ORDER BY id DESC`).all();
}

export function deletePlaytest(db: Db, id: number): void {
  db.prepare('DELETE FROM playtests WHERE id = ?').run(id);
}
