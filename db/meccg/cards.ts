import type { MeccgCard } from '#shared/meccg/card.ts';
import type { Db } from '../open.ts';

export function readCards(db: Db): MeccgCard[] {
  return db
    .prepare<[], string>('SELECT card FROM meccg_cards ORDER BY position')
    .pluck()
    .all()
    .map((card) => JSON.parse(card));
}

export function replaceCards(db: Db, cards: readonly MeccgCard[]): void {
  const insert = db.prepare('INSERT OR REPLACE INTO meccg_cards (id, card) VALUES (?, ?)');
  db.transaction(() => {
    db.exec('DELETE FROM meccg_cards');
    for (const card of cards) insert.run(card.id, JSON.stringify(card));
  })();
}
