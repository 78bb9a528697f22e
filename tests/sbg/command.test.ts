import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { mathom } from '../support/command.ts';
import { hasReference, referencePath } from '../support/reference.ts';
import { scratchFolder } from '../support/scratch.ts';

function odds(content, ...flags) {
  const folder = scratchFolder();
  const file = join(folder, 'case.json');
  const isRaw = typeof content === 'string' || Buffer.isBuffer(content);
  writeFileSync(file, isRaw ? content : JSON.stringify(content));
  return mathom(folder, 'sbg', 'odds', file, ...flags);
}

const wound = (input) => ({ kind: 'wound', input });

describe.skipIf(!hasReference)('the reference cases', () => {
  const cases = hasReference
    ? JSON.parse(readFileSync(referencePath('mesbg', 'cases.json'), 'utf8')).cases
    : [{}];

  test.each(cases)('$id: $title', async ({ kind, input, expected }) => {
    const answer = (await odds({ kind, input }, '--json')).json();
    expect(answer).toMatchObject(expected);
    expect(answer).not.toHaveProperty('sampled');
  });
});

test('prints fractions with their percentages', async () => {
  const { status, out } = await odds(wound({ strength: 3, defence: 8 }));
  expect([status, out]).toEqual([0, 'wounds: 1/12 (8.3%)\n']);
});

test('reads a file as Notepad saves it, with comments and scores as printed', async () => {
  const text =
    '\ufeff{ // a bow\r\n"kind": "Shot ", "input": {"shoot": "4+", "strength": 2, "defence": "4",}}';
  const answer = await odds(Buffer.from(text, 'utf16le'), '--json');
  expect(answer.json().atLeastOneWound).toBe('1/6');
});

test('refuses a file that is nested too deeply to read', async () => {
  const { status, error } = await odds('['.repeat(100_000));
  expect(status).toBe(2);
  expect(error).toMatch(/not valid JSON/);
});

test.each([
  ['', /case\.json is empty/],
  ['{\n"kind": wound}', /not valid JSON: look at line 2/],
  ['[1]', /one JSON object/],
  [{ kind: 'joust', input: {} }, /^kind is "joust", but must be one of: duel, fight/],
  [{ kind: 'terrain', input: { test: 'FALL' } }, /^input\.defence is missing/],
  [{ kind: 'wound' }, /^input is missing/],
  [wound({ strength: 3 }), /^input\.defence is missing/],
  [
    wound({ strength: 11, defence: 3 }),
    /^input\.strength is 11, but must be a whole number from 1 to 10/,
  ],
  [wound({ strength: 3, defense: 3 }), /^input\.defense is not a field/],
  [wound({ strength: 3, defence: 3, heroicDefence: 'no' }), /must be true or false/],
  [
    { kind: 'duel', input: { good: { models: [] }, evil: {} } },
    /^input\.good\.models\.0 is missing/,
  ],
  [
    { kind: 'break', input: { startingModels: 10, casualties: 11 } },
    /^input\.casualties is 11, but must be a whole number from 0 to 10/,
  ],
  [{ kind: 'break', input: { casualties: 4 } }, /^input\.startingModels is missing/],
])('refuses %j', async (content, message) => {
  const { status, out, error } = await odds(content);
  expect([status, out]).toEqual([2, '']);
  expect(error).toMatch(message);
});
