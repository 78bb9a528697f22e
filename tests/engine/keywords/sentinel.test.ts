import { expect, test } from 'vitest';
import { attackedBy, exhausted, FOE, playing } from '#tests/support/table/openings.ts';

const helped = (second) => attackedBy(FOE, { second });

test('only a Sentinel defends for another player, and takes the blow', () => {
  const t = helped({ heroes: ['Aragorn', 'Gimli'] }).passUntil('prompt.defend');
  expect(t.offered).toEqual(['Plain Hero', 'Aragorn']);
  t.choose('Aragorn').passUntil('afterEnemyDamage');
  expect(t.card('Aragorn')).toMatchObject({ exhausted: true, damage: 1 });
  expect(t.card('Plain Hero').damage).toBe(0);
});

test('an exhausted Sentinel does not', () => {
  expect(helped({ heroes: [exhausted('Aragorn')] }).passUntil('prompt.defend').offered).toEqual([
    'Plain Hero',
  ]);
});

test('a Sentinel cannot be added to the attacked player’s own defenders', () => {
  const t = playing('Stand Together', {
    step: 'combat.window',
    engaged: [FOE],
    second: { heroes: ['Aragorn'] },
  }).pick(0);
  expect(t.passUntil('prompt.defend').offered).toEqual(['Payer']);
  expect(t.pass().offered).toEqual(['Aragorn']);
});
