import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { GUIDE, vocabulary } from '../../scripts/vocabulary.js';

test('the guide lists exactly the words that cards use (npm run vocabulary)', () => {
  const listed = [...readFileSync(GUIDE, 'utf8').matchAll(/^- \*\*(\w+)\*\*/gm)].map(
    ([, name]) => name,
  );
  expect(listed.sort()).toEqual(
    vocabulary()
      .flatMap(({ words }) => words.map(({ name }) => name))
      .sort(),
  );
});
