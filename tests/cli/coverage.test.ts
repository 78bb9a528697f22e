import { expect, test } from 'vitest';
import { builtInDefs } from '#main/packs/index.ts';
import { mathom } from '#tests/support/command.ts';
import { hasReference, referencePath } from '#tests/support/reference.ts';
import { scratchFolder } from '#tests/support/scratch.ts';

test('with no catalogue, coverage is of the built-in cards', async () => {
  const { playerCards, encounterCards, scenarios, keywords } = (
    await mathom(scratchFolder(), 'coverage', '--json')
  ).json();
  expect(playerCards.total + encounterCards.total).toBe(builtInDefs.length);
  expect(scenarios).toContainEqual({ name: 'Passage Through Mirkwood', automated: true });
  expect(keywords).toContain('Surge');
});

test.skipIf(!hasReference)('with the catalogue, each of its quests is listed once', async () => {
  const folder = scratchFolder();
  const before = (await mathom(folder, 'coverage', '--json')).json();
  await mathom(folder, 'cards', 'import', referencePath('data'));
  const after = (await mathom(folder, 'coverage', '--json')).json();
  expect(after.playerCards.automated).toBe(before.playerCards.automated);
  expect(after.playerCards.total).toBeGreaterThan(800);
  expect(after.scenarios).toHaveLength(145);
});
