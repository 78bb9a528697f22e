import type { Db } from './open.ts';

export interface GameRow {
  id: number;
  format: number;
  setup: string;
  summary: string;
  head: string;
  playedAt: number;
}

export interface GameProgress extends Pick<GameRow, 'summary' | 'head' | 'playedAt'> {
  /** The checkpoints from this position on are replaced by `checkpoints`. */
  from: number;
  checkpoints: readonly Buffer[];
}

export function saveGame(db: Db, id: number, format: number, progress: GameProgress): void {
  const { summary, head, playedAt, from, checkpoints } = progress;
  const insert = db.prepare(
    'INSERT INTO game_checkpoints (game_id, position, checkpoint) VALUES (?, ?, ?)',
  );
  db.transaction(() => {
    db.prepare(
      'UPDATE games SET format = ?, summary = ?, head = ?, played_at = ? WHERE id = ?',
    ).run(format, summary, head, playedAt, id);
    db.prepare('DELETE FROM game_checkpoints WHERE game_id = ? AND position >= ?').run(id, from);
    checkpoints.forEach((checkpoint, offset) => insert.run(id, from + offset, checkpoint));
  })();
}

export function addGame(db: Db, setup: string, format: number, progress: GameProgress): number {
  return db.transaction(() => {
    const insert = db.prepare(
      "INSERT INTO games (format, setup, summary, head, played_at) VALUES (?, ?, '', '', 0)",
    );
    const id = Number(insert.run(format, setup).lastInsertRowid);
    saveGame(db, id, format, progress);
    return id;
  })();
}

export function readGame(db: Db, id: number): GameRow | undefined {
  return db
    .prepare<[number], GameRow>(
      'SELECT id, format, setup, summary, head, played_at AS playedAt FROM games WHERE id = ?',
    )
    .get(id);
}

export function readCheckpoints(db: Db, id: number): Buffer[] {
  return db
    .prepare<[number], Buffer>(
      'SELECT checkpoint FROM game_checkpoints WHERE game_id = ? ORDER BY position',
    )
    .pluck()
    .all(id);
}

/** The most recently played first. */
export function listGames(db: Db): Pick<GameRow, 'id' | 'summary' | 'playedAt'>[] {
  return db
    .prepare<[], GameRow>(
      'SELECT id, summary, played_at AS playedAt FROM games ORDER BY played_at DESC, id DESC',
    )
    .all();
}

export function deleteGame(db: Db, id: number): void {
  db.prepare('DELETE FROM games WHERE id = ?').run(id);
}
