import { existsSync, globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const packs = join(import.meta.dirname, '..', '..', 'main', 'packs');

const isCard = (value) => Array.isArray(value?.abilities) && 'automated' in value;

test('every file of cards has a test file that describes them', async () => {
  const cardFiles = [];
  for (const file of globSync('*/**/*.ts', { cwd: packs })) {
    if (Object.values(await import(join(packs, file))).some(isCard)) cardFiles.push(file);
  }
  const untested = cardFiles.filter((file) => {
    const tests = join(import.meta.dirname, file.replace(/\.ts$/, '.test.ts'));
    return !existsSync(tests) || !readFileSync(tests, 'utf8').includes('describeCards(');
  });
  expect(cardFiles).toContain(join('core', 'neutral.ts'));
  expect(untested).toEqual([]);
});
