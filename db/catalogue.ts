// The last import: its report, and its files, which stand in for a source that is down later.
import { gunzipSync, gzipSync } from 'node:zlib';
import type { ImportReport } from '#shared/cards/catalogue.ts';
import type { Db } from './open.ts';

export function readLastImport(db: Db): ImportReport | undefined {
  const json = db.prepare<[], string | null>('SELECT last_import FROM catalogue').pluck().get();
  return json ? (JSON.parse(json) as ImportReport) : undefined;
}

export function readCatalogueFiles(db: Db): Record<string, string> {
  const rows = db
    .prepare<[], { path: string; gzip: Buffer }>('SELECT path, gzip FROM catalogue_files')
    .all();
  return Object.fromEntries(rows.map(({ path, gzip }) => [path, gunzipSync(gzip).toString()]));
}

export function recordImport(db: Db, report: ImportReport, files: Record<string, string>): void {
  const insert = db.prepare('INSERT INTO catalogue_files (path, gzip) VALUES (?, ?)');
  db.transaction(() => {
    db.prepare('UPDATE catalogue SET last_import = ?').run(JSON.stringify(report));
    db.exec('DELETE FROM catalogue_files');
    for (const [path, text] of Object.entries(files))
      insert.run(path, gzipSync(text, { level: 1 }));
  })();
}

export function readArtFolder(db: Db): string | undefined {
  return db.prepare<[], string>('SELECT art_folder FROM catalogue').pluck().get() ?? undefined;
}

export function writeArtFolder(db: Db, folder: string): void {
  db.prepare('UPDATE catalogue SET art_folder = ?').run(folder);
}
