import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { startCardSite } from '#tests/support/card-site.ts';
import { scratchFolder } from '#tests/support/scratch.ts';
import { SMALL_ANSWERS, SMALL_FILES } from '#tests/support/small-catalogue.ts';

export function folderOf(files: Record<string, string | Uint8Array | undefined> = SMALL_FILES) {
  const folder = scratchFolder();
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    if (text !== undefined) writeFileSync(join(folder, path), text);
  }
  return folder;
}

/** Serves the small catalogue on loopback, as the only address that the test can reach. */
export async function smallSite(changes = {}) {
  const site = await startCardSite({ ...SMALL_ANSWERS, ...changes });
  for (const [name, value] of Object.entries(site.env)) vi.stubEnv(name, value);
  onTestFinished(() => {
    site.close();
    vi.unstubAllEnvs();
  });
  return site;
}
