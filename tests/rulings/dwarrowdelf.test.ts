import { expect, test } from 'vitest';
import { playing, rich } from '#tests/support/table/openings.ts';
import { table } from '#tests/support/table/table.ts';

test('kw-secrecy-01: the discount holds at threat 20, and is gone at 21', () => {
  const paid = (threat) => 10 - playing('Resourceful', { threat }).card('Payer').resources;
  expect([paid(20), paid(21)]).toEqual([1, 4]);
});

test('kw-secrecy-02: the printed cost is unchanged', () => {
  const t = playing('Stand and Fight', { threat: 18, discard: ['Dúnedain Wanderer'] });
  expect([t.zoneOf('Dúnedain Wanderer'), t.card('Payer').resources]).toEqual(['play', 5]);
});

test('kw-secrecy-03: a cost lowered to 0 still needs a hero of the sphere', () => {
  const can = (hero) =>
    table({ threat: 19, heroes: [hero], hand: ['Needful to Know'] }).can('Needful to Know');
  expect([can(rich('Gimli', 2)), can('Beravor')]).toEqual([false, true]);
});
