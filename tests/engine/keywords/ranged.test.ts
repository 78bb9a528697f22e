import { expect, test } from 'vitest';
import { fighting, FOE } from '#tests/support/table/openings.ts';

const archers = { heroes: ['Legolas', 'Gimli'], allies: ['Horseback Archer'] };

test('only Ranged characters attack another player’s enemy', () => {
  const t = fighting({ ...archers, second: { engaged: [FOE] } });
  expect(t.offered).toEqual(['Legolas', 'Horseback Archer']);
  expect(t.choose('Legolas', 'Horseback Archer').at).toBe('afterAttackers');
  expect(t.passUntil('afterPlayerDamage').card('Foe').damage).toBe(5);
});

test('only Ranged characters join another player’s attack, and they exhaust', () => {
  const t = fighting({ heroes: ['Thalin'], engaged: [FOE], second: archers }).attack(
    'Foe',
    'Thalin',
  );
  expect([t.at, t.offered]).toEqual(['prompt.join', ['Legolas', 'Horseback Archer']]);
  t.choose('Legolas').passUntil('afterPlayerDamage');
  expect([t.card('Foe').damage, t.card('Legolas').exhausted]).toEqual([5, true]);
});

test('each player declares one attack on an enemy', () => {
  const t = fighting({ ...archers, second: { engaged: [FOE] } }).attack('Foe', 'Legolas');
  expect(t.passUntil('prompt.attackers').offered).toEqual(['Second Hero']);
});

test('does not reach the staging area', () => {
  expect(fighting({ ...archers, staging: [FOE] }).at).toBe('afterRefresh');
});
