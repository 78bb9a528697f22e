import { DEFAULT_SETTINGS, type Settings } from '#shared/settings.ts';
import type { Db } from './open.ts';

export function readSettings(db: Db): Settings {
  const rows = db
    .prepare<[], { name: string; value: string }>('SELECT name, value FROM settings')
    .all();
  return {
    ...DEFAULT_SETTINGS,
    ...Object.fromEntries(rows.map((row) => [row.name, JSON.parse(row.value)])),
  };
}

export function writeSettings(db: Db, changes: Partial<Settings>): void {
  const upsert = db.prepare('INSERT OR REPLACE INTO settings (name, value) VALUES (?, ?)');
  db.transaction(() => {
    for (const [name, value] of Object.entries(changes)) {
      if (value !== undefined) upsert.run(name, JSON.stringify(value));
    }
  })();
}
