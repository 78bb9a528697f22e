import { playerTables } from '#db/backup/tables.ts';

const LOCAL = ['openGame', 'restoredFrom'];

/** Every row of every table of the player's, but for the two settings that a restore writes. */
export function playerRows(db) {
  const rows = (table) => db.prepare(`SELECT * FROM "${table}"`).all();
  return {
    ...Object.fromEntries(playerTables(db).map((table) => [table, rows(table)])),
    settings: rows('settings').filter(({ name }) => !LOCAL.includes(name)),
  };
}

export const faultsIn = (db) => [
  ...db.pragma('integrity_check').filter((row) => row.integrity_check !== 'ok'),
  ...db.pragma('foreign_key_check'),
];

export const rowCounts = (db) =>
  Object.fromEntries(Object.entries(playerRows(db)).map(([table, rows]) => [table, rows.length]));
