import type { DeckList } from '#shared/decks/deck.ts';
import type { DeckVersion } from '#shared/decks/saved.ts';
import { fromColumns, toColumns, type ListColumns } from './decks.ts';
import type { Db } from './open.ts';

type VersionRow = Omit<DeckVersion, 'list'> & ListColumns;

const COLUMNS = 'id, deck_id AS deckId, number, label, name, cards, created_at AS createdAt';

function toVersion({ name, cards, ...version }: VersionRow): DeckVersion {
  return { ...version, list: fromColumns({ name, cards }) };
}

export function insertVersion(db: Db, deckId: number, list: DeckList, label: string): DeckVersion {
  const row = db
    .prepare(
      `INSERT INTO deck_versions (deck_id, number, label, name, cards, created_at)
       SELECT :deckId, coalesce(max(number), 0) + 1, :label, :name, :cards, :now
       FROM deck_versions WHERE deck_id = :deckId
       RETURNING ${COLUMNS}`,
    )
    .get({ deckId, label, ...toColumns(list), now: Date.now() });
  return toVersion(row as VersionRow);
}

export function labelVersion(db: Db, id: number, label: string): void {
  db.prepare('UPDATE deck_versions SET label = ? WHERE id = ?').run(label, id);
}

/** The newest first. */
export function readVersions(db: Db, deckId: number): DeckVersion[] {
  return db
    .prepare<[number], VersionRow>(
      `SELECT ${COLUMNS} FROM deck_versions WHERE deck_id = ? ORDER BY number DESC`,
    )
    .all(deckId)
    .map(toVersion);
}

export function readVersion(db: Db, id: number): DeckVersion | undefined {
  const row = db
    .prepare<[number], VersionRow>(`SELECT ${COLUMNS} FROM deck_versions WHERE id = ?`)
    .get(id);
  return row && toVersion(row);
}
