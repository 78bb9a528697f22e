import type { ScenarioList } from '#shared/cards/scenario-list.ts';
import type { Db } from './open.ts';

/** In menu order. Empty until the catalogue is imported. */
export function readScenarioLists(db: Db): ScenarioList[] {
  return db
    .prepare<[], string>('SELECT list FROM scenario_lists ORDER BY position')
    .pluck()
    .all()
    .map((list) => JSON.parse(list) as ScenarioList);
}

export function replaceScenarioLists(db: Db, lists: readonly ScenarioList[]): void {
  const insert = db.prepare('INSERT INTO scenario_lists (position, list) VALUES (?, ?)');
  db.transaction(() => {
    db.exec('DELETE FROM scenario_lists');
    for (const list of lists) insert.run(list.order, JSON.stringify(list));
  })();
}
