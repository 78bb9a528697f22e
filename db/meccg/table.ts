import { NEW_TABLE, tableSchema, type TableState } from '#shared/meccg/table-state.ts';
import type { Db } from '../open.ts';

const FORMAT = 1;

export function readTable(db: Db): TableState {
  const state = db.prepare<[], string>('SELECT state FROM meccg_table').pluck().get();
  return { ...NEW_TABLE, ...JSON.parse(state ?? '{}') };
}

export function writeTable(db: Db, state: TableState): void {
  db.prepare('INSERT OR REPLACE INTO meccg_table (id, format, state) VALUES (1, ?, ?)').run(
    FORMAT,
    JSON.stringify(tableSchema.parse(state)),
  );
}
