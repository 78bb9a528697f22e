import { expect, test } from 'vitest';
import {
  bearing,
  exhausted,
  FOE,
  hurt,
  inHand,
  PLACE,
  playing,
  rich,
  setUp,
} from '#tests/support/table/openings.ts';
import { table } from '#tests/support/table/table.ts';
import { ANDUIN, DOL_GULDUR, MIRKWOOD } from './support.ts';

test('setup-01: the second hand is kept, and the quest is set up after it', () => {
  const t = table({
    step: 'setup.deal',
    quest: MIRKWOOD,
    heroes: ['Aragorn', 'Théodred', 'Glóin'],
  });
  expect([t.threat, t.zone('hand').length, t.zone('staging')]).toEqual([29, 6, []]);
  const first = [...t.state.seats[0].hand];
  expect(t.pick('no').at).toBe('afterResources');
  expect(t.state.seats[0].hand.slice(0, 6)).not.toEqual(first);
  expect([t.zone('hand').length, t.zone('staging')]).toEqual([
    7,
    ['Forest Spider', 'Old Forest Road'],
  ]);
  expect(['Aragorn', 'Théodred', 'Glóin'].map((name) => t.card(name).resources)).toEqual([1, 1, 1]);
});

test('setup-02: Eleanor may cancel in setup, where no action is offered', () => {
  const t = setUp(ANDUIN, ['Pursued by Shadow', PLACE, 'Hill Troll'], {
    heroes: ['Eleanor', 'Beravor'],
  });
  expect(t.offered).toEqual(['Eleanor']);
  expect(t.use('Eleanor').at).toBe('afterResources');
  expect([t.threat, t.zone('staging'), t.card('Eleanor').exhausted]).toEqual([
    20,
    ['Place', 'Hill Troll'],
    true,
  ]);
});

test('example-paying-01: each card is paid by the heroes of its sphere', () => {
  const t = table({
    heroes: [rich('Glóin', 3), rich('Éowyn', 2), rich('Eleanor', 2)],
    hand: ['Guard of the Citadel', 'Northern Tracker'],
  });
  const pools = () => ['Glóin', 'Éowyn', 'Eleanor'].map((name) => t.card(name).resources);
  t.use('Guard of the Citadel');
  expect(pools()).toEqual([1, 2, 2]);
  t.use('Northern Tracker');
  expect(pools()).toEqual([1, 0, 0]);
});

test('cost-01: a cost of 0 still needs a match', () => {
  const holdingWith = (hero) =>
    table({ heroes: ['Gimli', exhausted('Legolas'), hero], hand: ['Common Cause'] });
  expect(holdingWith('Thalin').can('Common Cause')).toBe(false);
  expect(holdingWith('Aragorn').can('Common Cause')).toBe(true);
});

test('cost-02: any pools pay for a neutral card', () => {
  const t = table({
    heroes: [rich('Aragorn', 2), rich('Gimli', 2), rich('Éowyn', 1)],
    hand: ['Gandalf'],
  }).use('Gandalf');
  expect(['Aragorn', 'Gimli', 'Éowyn'].map((name) => t.card(name).resources)).toEqual([0, 0, 0]);
  expect(t.zoneOf('Gandalf')).toBe('play');
});

test('cost-04: Stand and Fight cannot take a neutral ally', () => {
  const t = table({
    heroes: [rich('Dúnhere', 5)],
    hand: ['Stand and Fight'],
    discard: ['Gandalf', 'Faramir'],
  }).use('Stand and Fight');
  expect([t.zone('play'), t.card('Dúnhere').resources]).toEqual([['Dúnhere', 'Faramir'], 1]);
});

test('cost-05: an action that would change nothing is illegal', () => {
  expect(table({ heroes: [rich('Glorfindel', 1)] }).can('Glorfindel')).toBe(false);
});

test('limits-01: readying does not lift a limit', () => {
  const t = table({ heroes: [bearing('Beravor', 'Unexpected Courage')] })
    .use('Beravor')
    .use('Unexpected Courage');
  expect(t.can('Beravor')).toBe(false);
  expect(t.passUntil('afterResources').can('Beravor')).toBe(true);
});

test('unique-01: a second Gandalf can be neither played nor put into play', () => {
  const t = table({
    allies: ['Gandalf'],
    second: inHand('Sneak Attack', { hand: ['Gandalf'] }),
  }).pass();
  expect([t.at, t.decision.seat, t.offered]).toEqual(['planning', 1, []]);
});

test('put-into-play-01: putting into play is not playing', () => {
  const t = playing('Wandering Took', {
    quest: DOL_GULDUR,
    stage: 'Through the Caverns',
    hand: ['Stand and Fight'],
    discard: ['Erebor Hammersmith', 'Dwarven Axe'],
  }).use('Stand and Fight');
  expect([t.zoneOf('Erebor Hammersmith'), t.at]).toEqual(['play', 'planning']);
});

test('control-01: an attachment is its hero’s player’s to use, and its owner’s to discard', () => {
  const t = playing('Steward of Gondor', {
    second: { heroes: [hurt('Gimli', 4), 'Thalin'], engaged: [FOE] },
  }).choose('Gimli');
  expect([0, 1].map((seat) => t.can('Steward of Gondor', { seat }))).toEqual([false, true]);
  t.defend('Gimli').passUntil('afterEnemyDamage');
  expect([t.zone('discard', 0), t.zone('discard', 1)]).toEqual([['Steward of Gondor'], ['Gimli']]);
});
