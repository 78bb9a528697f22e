import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { openProfile } from '#main/profile/profile.ts';

/** An empty folder that lasts as long as the current test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'mathom-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function scratchProfile(folder = scratchFolder()) {
  const profile = openProfile(folder);
  onTestFinished(() => void profile.db.close());
  return profile;
}
