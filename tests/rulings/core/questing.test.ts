import { expect, test } from 'vitest';
import {
  fighting,
  FOE,
  hurt,
  PLACE,
  playing,
  questing,
  revealing,
} from '#tests/support/table/openings.ts';
import { BLANK, FILLER, table } from '#tests/support/table/table.ts';
import { ANDUIN, resolving, threats } from './support.ts';

test.each([
  [true, 1],
  [false, 0],
])('example-questing-01: with Éowyn’s action: %s, progress is %i', (acts, progress) => {
  const t = revealing('East Bight Patrol', {
    heroes: [questing('Éowyn')],
    hand: [FILLER],
    second: { heroes: [questing('Aragorn')], allies: [questing('Guard of the Citadel')] },
    staging: ['Gladden Fields'],
    encounterDeck: ['Hummerhorns'],
  });
  if (acts) t.use('Éowyn');
  expect([t.passUntil('afterQuesting').stage.progress, threats(t)]).toEqual([progress, [20, 20]]);
});

test('example-questing-02: the active location takes its share first', () => {
  const t = resolving({ heroes: [questing('Glorfindel')], active: 'Enchanted Stream' });
  expect([t.zone('active'), t.stage.progress]).toEqual([[], 1]);
});

test('questing-01: with nobody questing, each player takes all the threat', () => {
  expect(
    threats(table({ step: 'quest.resolve', staging: ['The Brown Lands'], second: {} })),
  ).toEqual([25, 25]);
});

test('progress-01: Legolas’s progress goes to the active location first', () => {
  const t = fighting({
    heroes: ['Legolas'],
    engaged: ['Wolf Rider'],
    active: { card: 'Old Forest Road', progress: 2 },
  });
  t.attack('Wolf Rider', 'Legolas').passUntil('prompt.respond').use('Legolas');
  expect([t.zone('active'), t.stage.progress]).toEqual([[], 1]);
});

test('progress-03: Despair spares the active location', () => {
  const t = revealing('Despair', {
    stage: { card: 'Plain Stage', progress: 2 },
    active: { card: PLACE, progress: 2 },
  });
  expect([t.stage.progress, t.card('Place').progress]).toEqual([0, 2]);
});

test('progress-04: a barred stage keeps taking progress', () => {
  const t = resolving({
    quest: ANDUIN,
    stage: { card: 'To the River...', progress: 7 },
    heroes: ['Éowyn', 'Gimli'].map(questing),
    staging: ['Hill Troll'],
  });
  expect(t.stage).toMatchObject({ name: 'To the River...', progress: 12 });
});

test('progress-05: it is defeated the moment that the bar is gone', () => {
  const t = fighting({
    quest: ANDUIN,
    stage: { card: 'To the River...', progress: 12 },
    allies: ['Gandalf'],
    engaged: [hurt('Hill Troll', 8)],
  });
  expect(t.attack('Hill Troll', 'Gandalf').passUntil('afterPlayerDamage').stage).toMatchObject({
    name: 'Anduin Passage',
    progress: 0,
  });
});

test('progress-06: the next stage is revealed before the location’s response', () => {
  const t = resolving({
    quest: ANDUIN,
    stage: { card: 'Anduin Passage', progress: 14 },
    heroes: ['Éowyn', 'Gimli'].map(questing),
    active: 'Mountains of Mirkwood',
    encounterDeck: [FOE, PLACE, BLANK],
  });
  expect(t.stage).toMatchObject({ name: 'Ambush on the Shore', progress: 0 });
  expect([t.zone('staging'), t.offered]).toEqual([['Foe', 'Place'], ['Mountains of Mirkwood']]);
});

test('travel-01: a Travel cost is paid in full or not at all', () => {
  expect(
    table({ step: 'travel.travel', staging: ["Necromancer's Pass", PLACE], hand: [FILLER] })
      .offered,
  ).toEqual(['Place']);
});

test('empty-deck-02: an empty deck stays empty, and harms nobody', () => {
  const t = playing("Lórien's Wealth", { deck: [FILLER, FILLER, FILLER] }).passUntil(
    'afterResources',
  );
  expect([t.zone('hand').length, t.zone('discard'), t.result]).toEqual([
    3,
    ["Lórien's Wealth"],
    null,
  ]);
});
