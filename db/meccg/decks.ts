import { deckSchema, type Deck, type SavedDeck } from '#shared/meccg/deck.ts';
import type { Db } from '../open.ts';

const FORMAT = 1;

const stored = (deck: Deck): string => JSON.stringify(deckSchema.parse(deck));

/** Returns the new deck's id. */
export function addDeck(db: Db, deck: Deck): number {
  const { lastInsertRowid } = db
    .prepare('INSERT INTO meccg_decks (format, deck, updated_at) VALUES (?, ?, ?)')
    .run(FORMAT, stored(deck), Date.now());
  return Number(lastInsertRowid);
}

export function saveDeck(db: Db, id: number, deck: Deck): void {
  db.prepare(
    'INSERT OR REPLACE INTO meccg_decks (id, format, deck, updated_at) VALUES (?, ?, ?, ?)',
  ).run(id, FORMAT, stored(deck), Date.now());
}

/** The most recently changed first. */
export function readDecks(db: Db, { deleted = false } = {}): SavedDeck[] {
  return db
    .prepare<[number], { id: number; deck: string; updatedAt: number }>(
      `SELECT id, deck, updated_at AS updatedAt FROM meccg_decks
       WHERE (deleted_at IS NOT NULL) = ? ORDER BY updated_at DESC, id DESC`,
    )
    .all(Number(deleted))
    .map((row) => ({ ...row, deck: JSON.parse(row.deck) }));
}

export function setDeckDeleted(db: Db, id: number, deleted: boolean): void {
  const deletedAt = deleted ? Date.now() : null;
  db.prepare('UPDATE meccg_decks SET deleted_at = ? WHERE id = ?').run(deletedAt, id);
}
