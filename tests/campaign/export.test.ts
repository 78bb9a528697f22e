import { expect, test } from 'vitest';
import { heroesEntry } from '#shared/campaign/entries.ts';
import { markdownOf, sheetOf } from '#shared/campaign/sheet.ts';
import { officialQuest } from '#shared/cards/quests.ts';
import { ANDUIN, boon, loss, PASSAGE, setupOf, swap, valor, win, wins } from './support.ts';

const markdown = (setup, entries, language = 'en') =>
  markdownOf(sheetOf({ ...setup, entries }, language));

const story = [
  win(PASSAGE, { score: 120, earned: [valor('Théodred'), boon('Support', { player: 1 })] }),
  loss(ANDUIN, { notes: 'The troll.\nAgain.' }),
  win(ANDUIN, { score: 140, fallen: ['Théodred'], facts: [{ key: 'prisoner', value: 'Gimli' }] }),
  heroesEntry([
    { player: 0, out: 'Théodred', in: { name: 'Sam Gamgee', frenchName: 'Sam Gamegie' } },
  ]),
];

test('Markdown has where the campaign stands and all that led there', () => {
  const text = markdown(setupOf(), story);
  for (const part of [
    '# Fridays\n\nRevised Core Set · 2 of 3 won\n',
    '## Ann\n\nThreat penalty +1\n\n- Aragorn\n- Glóin\n- Sam Gamgee\n',
    '## Fallen heroes\n\n- Théodred\n',
    '## Boons\n\n- Support (Bob)\n\n## Burdens\n\n- None\n',
    'Campaign total: 260\n\n- Passage Through Mirkwood — won, score 120\n',
    '## Notes\n\n- Prisoner: Gimli\n',
    'Lost · Mar 6, 2026\n\n> The troll.  \n> Again.\n',
    '- Lost with their hero: Valor (on Théodred)\n',
    '- Ann takes Sam Gamgee in place of the fallen Théodred. +1 threat for every player.\n',
  ]) {
    expect(text).toContain(part);
  }
});

test('in French, scenarios and known cards have their French names', () => {
  const text = markdown(setupOf(), story, 'fr');
  expect(text).toContain('- Sam Gamegie\n');
  expect(text).toContain(`### ${officialQuest(PASSAGE).name.fr}\n\nVictoire`);
});

test('in French, a fallen hero whom the saga gives back has his French name', () => {
  const setup = setupOf('lordOfTheRings', {}, [['Frodo Baggins', 'Gimli']]);
  const entries = wins('lordOfTheRings', 9);
  entries.at(-1).fallen = ['Frodo Baggins'];
  expect(markdown(setup, entries, 'fr')).toContain('- Frodon Sacquet revient');
});

test('broken rules are shown, whether flagged or allowed', () => {
  const twice = [swap(0, 'Glóin', 'Ori'), swap(0, 'Aragorn', 'Nori')];
  const text = markdown(setupOf(), [win(ANDUIN), heroesEntry(twice, { houseRules: true })]);
  expect(text).toContain('- To check: Scenarios are played in order');
  expect(text).toContain('- House rule, in spite of this: Ann may trade only one');
});

test('markup in names and notes stays text', () => {
  const name = '<b>*Us*</b> [x](y) | ~~a~~ &amp;';
  const escaped = '\\<b\\>\\*Us\\*\\</b\\> \\[x\\](y) \\| \\~\\~a\\~\\~ \\&amp;';
  const notes = '# one\n- two\n3. three\n    four\n===\n```';
  const setup = setupOf('custom', { name, scenarios: [name] }, [[name, '1. Bill\n# Ferny']]);
  const text = markdown(setup, [win(name, { notes, earned: [boon(name)] })]);
  expect(text).toContain(`# ${escaped}\n`);
  expect(text.replaceAll(escaped, '')).not.toMatch(/Us|&amp/);
  expect(text).toContain('- 1\\. Bill \\# Ferny\n');
  expect(text).toContain(
    ['\\# one', '\\- two', '3\\. three', 'four', '\\===', '\\`\\`\\`']
      .map((it) => `> ${it}`)
      .join('  \n'),
  );
});
