import { expect, test } from 'vitest';
import { registry } from '#main/packs/index.ts';
import { OFFICIAL_QUESTS, officialQuest } from '#shared/cards/quests.ts';
import { bestMatches } from '#shared/text/best-matches.ts';
import { fullCatalogue } from '#tests/support/pool.ts';
import { hasReference } from '#tests/support/reference.ts';

test('each quest is found by its key and by its title in both languages', () => {
  for (const quest of OFFICIAL_QUESTS)
    for (const name of [quest.key, quest.name.en, quest.name.fr])
      expect(officialQuest(name), name).toBe(quest);
  expect(officialQuest('Journey Down the Anduin').key).toBe('journey-along-the-anduin');
  expect(officialQuest('指輪')).toBeUndefined();
});

test('each built-in scenario is an official quest, by the same name', () => {
  for (const { name } of registry.scenarios.values())
    expect(officialQuest(name)?.name).toEqual(registry.localize(name));
});

test.skipIf(!hasReference)(
  'the catalogue has the same quests, and the same Nightmare decks',
  () => {
    // The Siege of Erebor is made by fans, so it is logged under its name.
    const lists = fullCatalogue().lists.filter(
      ({ kind, name }) => kind === 'scenario' && name !== 'The Siege of Erebor',
    );
    const keysOf = (some) => new Set(some.map(({ name }) => officialQuest(name)?.key ?? name));
    expect(keysOf(lists)).toEqual(new Set(OFFICIAL_QUESTS.map(({ key }) => key)));
    expect(keysOf(lists.filter(({ mode }) => mode === 'nightmare'))).toEqual(
      new Set(OFFICIAL_QUESTS.filter(({ nightmare }) => nightmare).map(({ key }) => key)),
    );
  },
);

test.each([
  ['dreadn', 'The Hunt for the Dreadnaught'],
  ['carn dum', 'The Battle of Carn Dûm'],
  ['helm’s', "Helm's Deep"],
  ['uruk hai', 'The Uruk-hai'],
  ['mount', 'Mount Gundabad'],
  ['gollum hunt', 'The Hunt for Gollum'],
  ['arachne', "Shelob's Lair"],
])('typing %j suggests %s first', (typed, title) => {
  const quests = OFFICIAL_QUESTS.map(({ name }) => ({ label: name.en, also: name.fr }));
  expect(bestMatches(quests, typed)[0].label).toBe(title);
});
