import { expect, test } from 'vitest';
import {
  bearing,
  committing,
  exhausted,
  FOE,
  holding,
  hurt,
  inHand,
  playing,
  questing,
  revealing,
  travellingTo,
} from '#tests/support/table/openings.ts';
import { BLANK, table } from '#tests/support/table/table.ts';
import { MIRKWOOD, resolving } from './support.ts';

test('windows-01: no window comes between combat and the rise in threat', () => {
  const t = holding("The Galadhrim's Greeting", { step: 'combat.window', threat: 49 });
  expect(t.can("The Galadhrim's Greeting")).toBe(true);
  expect(t.pass().result).toEqual({ outcome: 'loss', reason: 'threat' });
});

test('commit-01: Théodred’s resource can ready Aragorn', () => {
  const heroes = ['Aragorn', 'Théodred'];
  const t = committing(heroes, { heroes }).use('Théodred').choose('Aragorn').use('Aragorn');
  expect(t.card('Aragorn')).toMatchObject({ exhausted: false, committed: true, resources: 0 });
});

test('timing-01: crows that Thalin kills do not surge', () => {
  const t = revealing('Eastern Crows', { heroes: [questing('Thalin')], encounterDeck: [FOE] });
  expect([t.zone('staging'), t.zone('encounterDeck').sort()]).toEqual([
    [],
    ['Eastern Crows', 'Foe'],
  ]);
});

test('timing-03: a Forced effect comes before a Response', () => {
  const t = travellingTo('Tower Gate', inHand('Strength of Will', { second: {} }));
  expect([t.zone('engaged', 0), t.zone('engaged', 1)]).toEqual([['Orc Guard'], ['Orc Guard']]);
  expect(t.use('Strength of Will').zoneOf('Tower Gate')).toBe('encounterDiscard');
});

test.each([
  ['Sneak Attack', 'hand'],
  ['Beorn', 'deck'],
])('timing-04: with %s first, Beorn ends in the %s', (first, zone) => {
  const t = playing('Sneak Attack', { hand: ['Beorn'] })
    .use('Beorn')
    .pass();
  expect(t.use(first).zoneOf('Beorn')).toBe(zone);
});

test('timing-05: the first player breaks a tie', () => {
  const t = revealing('Caught in a Web', { second: {} });
  expect(t.decision.seat).toBe(0);
  expect(t.pick(1).card('Caught in a Web').host).toBe('Second Hero');
});

test('timing-06: Gandalf readies, and stays for the last window', () => {
  const t = table({ step: 'refresh.start', allies: [exhausted('Gandalf')] });
  expect([t.at, t.card('Gandalf').exhausted, t.zoneOf('Gandalf')]).toEqual([
    'afterRefresh',
    false,
    'play',
  ]);
  expect(t.pass().zoneOf('Gandalf')).toBe('discard');
});

test('cancel-03: Surge that cancelled text would grant is lost', () => {
  const t = revealing('Driven by Shadow', inHand('A Test of Will', { encounterDeck: [FOE] }));
  expect(t.use('A Test of Will').zone('staging')).toEqual([]);
});

test('lasting-01: the fog covers a later location', () => {
  const t = revealing('Treacherous Fog', { encounterDeck: ['Forest Gate', BLANK], second: {} });
  expect(t.card('Forest Gate').threat).toBe(3);
  expect(t.passUntil('afterTravel').card('Forest Gate').threat).toBe(2);
});

test('lasting-03: Faramir’s bonus misses a later ally, and outlives him', () => {
  const t = holding('Sneak Attack', {
    step: 'quest.beforeCommitting',
    heroes: ['Gimli'],
    allies: [hurt('Faramir', 2)],
    hand: ['Gandalf'],
    encounterDeck: ["The Necromancer's Reach", BLANK],
  });
  t.use('Faramir').use('Sneak Attack').pass().commit('Gandalf', 'Gimli').passUntil('afterQuesting');
  expect([t.zoneOf('Faramir'), t.stage.progress]).toEqual(['discard', 4 + 3]);
});

test('destroy-vs-discard-01: Gandalf leaves play, but is not destroyed', () => {
  const t = table(
    inHand('Valiant Sacrifice', {
      step: 'round.end',
      heroes: [bearing('Gimli', 'Horn of Gondor')],
      allies: ['Gandalf'],
    }),
  );
  expect(t.offered).toEqual(['Valiant Sacrifice']);
});

test('reveal-vs-add-01: a fetched King Spider exhausts nobody', () => {
  const t = [...'abcdefgh']
    .map((seed) =>
      resolving({
        seed,
        quest: MIRKWOOD,
        stage: 'A Fork in the Road',
        allies: ['Beorn'],
        encounterDeck: ['King Spider'],
      }),
    )
    .find(({ stage }) => stage.name !== "Beorn's Path");
  expect([t.zone('staging'), t.card('Beorn').exhausted]).toEqual([['King Spider'], false]);
});
