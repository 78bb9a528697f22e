import type { Collection } from '#shared/collection/collection.ts';
import type { Db } from './open.ts';

export function readCollection(db: Db): Collection {
  return Object.fromEntries(
    db.prepare<[], [string, number]>('SELECT product, boxes FROM collection').raw().all(),
  );
}

/** Sets the products given, and leaves the others. None of a product removes it. */
export function writeCollection(db: Db, changes: Collection): void {
  const upsert = db.prepare('INSERT OR REPLACE INTO collection (product, boxes) VALUES (?, ?)');
  const remove = db.prepare('DELETE FROM collection WHERE product = ?');
  db.transaction(() => {
    for (const [product, boxes] of Object.entries(changes)) {
      if (boxes > 0) upsert.run(product, boxes);
      else remove.run(product);
    }
  })();
}
