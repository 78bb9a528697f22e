import { expect, test } from 'vitest';
import {
  bearing,
  FOE,
  PLACE,
  questing,
  revealing,
  shadowed,
  travellingTo,
} from '#tests/support/table/openings.ts';
import { custom } from '#tests/support/table/table.ts';

const KEY = 'Shadow Key';

test.each([FOE, PLACE])('$name guards it, and counts its threat', (guard) => {
  const t = revealing(KEY, { encounterDeck: [guard, 'Wargs'] });
  expect([t.card(KEY).host, t.zone('staging'), t.stagingThreat, t.can(KEY)]).toEqual([
    guard.name,
    [guard.name],
    2,
    false,
  ]);
});

test('a treachery resolves, and leaves it free', () => {
  const t = revealing(KEY, { encounterDeck: ['Pursued by Shadow', FOE] });
  expect([t.threat, t.zone('staging'), t.can(KEY)]).toEqual([21, [KEY], true]);
});

test('the card that replaces a treachery guards it', () => {
  const t = revealing(KEY, { heroes: ['Eleanor'], encounterDeck: ['Pursued by Shadow', FOE] });
  expect(t.use('Eleanor').card(KEY).host).toBe('Foe');
});

test('a second Guarded card waits until the first has its guard', () => {
  const t = revealing(KEY, { encounterDeck: ['Dungeon Torch', FOE, PLACE, 'Wargs'] });
  expect([t.card(KEY).host, t.card('Dungeon Torch').host]).toEqual(['Foe', 'Place']);
  expect(t.zone('encounterDeck')).toEqual(['Wargs']);
});

test('a guard’s Surge card does not guard', () => {
  const t = revealing(KEY, { encounterDeck: ['Endless Caverns', FOE, PLACE] });
  expect([t.card(KEY).host, t.zone('staging')]).toEqual([
    'Endless Caverns',
    ['Endless Caverns', 'Foe'],
  ]);
});

test('a guard destroyed as it is revealed leaves it free', () => {
  const frail = custom.enemy({ number: 1, name: 'Frail', hitPoints: 1 });
  expect(
    revealing(KEY, { heroes: [questing('Thalin')], encounterDeck: [frail, FOE] }).zone('staging'),
  ).toEqual([KEY]);
});

test('it follows a location, and comes back free once that is explored', () => {
  const t = travellingTo('Enchanted Stream', {
    heroes: ['Éowyn'],
    staging: [bearing('Enchanted Stream', KEY)],
  });
  expect(t.can(KEY)).toBe(false);
  t.commit('Éowyn').passUntil('afterQuesting');
  expect([t.zone('staging'), t.can(KEY)]).toEqual([[KEY], true]);
});

test('as a shadow card it draws no guard, and is discarded', () => {
  const t = shadowed(KEY, []).passUntil('afterRefresh');
  expect(t.zone('encounterDiscard')).toEqual([KEY]);
});
