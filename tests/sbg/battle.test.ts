import { expect, test } from 'vitest';
import { lossesOf, modelOf, tableOf, withMove } from '#shared/sbg/battle.ts';
import { diceFrom } from '#shared/sbg/dice/random.ts';
import { rollPriority } from '#shared/sbg/rules/priority.ts';
import { battleOf, hero, model } from './samples.ts';

const king = hero('King', { wounds: 2, might: 3, will: 1, fate: 1, mount: 'horse' });
const battle = battleOf(
  [
    [king, 1],
    [model('Rider', { mount: 'horse' }), 4],
  ],
  [
    [model('Orc'), 8],
    [model('Warg rider', { mount: 'warg' }), 5],
    [model('Troll', { wounds: 3 }), 2],
  ],
);
const count = (side, unit, counter, to) => ({ type: 'count', side, unit, counter, to });
const after = (...moves) => tableOf(moves.reduce(withMove, battle));
const lost = (side, ...moves) => lossesOf(after(...moves).units[side]).casualties;

test('models of several Wounds are tracked one by one', () => {
  const names = battle.armies.evil.units.map(({ name }) => name);
  expect(names).toEqual(['Orc', 'Warg rider', 'Troll 1', 'Troll 2']);
  expect(lost('evil', count('evil', 2, 'wounds', 1))).toBe(0);
  expect(lost('evil', count('evil', 2, 'wounds', 0), count('evil', 3, 'models', 0))).toBe(2);
});

test('a force breaks when a turn starts with more than half of it lost', () => {
  const [seven, eight] = [count('evil', 0, 'models', 1), count('evil', 0, 'models', 0)];
  expect(after(seven, { type: 'turn' }).broken.evil).toBe(false);
  expect(after(eight).broken.evil).toBe(false);
  expect(after(eight, { type: 'turn' }).broken).toEqual({ good: false, evil: true });
});

test('a loss takes a rider and a mount, and a horse leaves with its rider', () => {
  expect(lost('evil', count('evil', 1, 'models', 2))).toBe(0);
  expect(lost('evil', count('evil', 1, 'models', 2), count('evil', 1, 'mounts', 3))).toBe(2);
  expect(lost('good', count('good', 1, 'models', 1))).toBe(3);
  expect(lost('good', count('good', 0, 'mountWounds', 0))).toBe(0);
  expect(lost('good', count('good', 0, 'wounds', 0))).toBe(1);
});

test('the odds get what a hero has left', () => {
  const table = after(
    count('good', 0, 'might', 1),
    count('good', 0, 'wounds', 1),
    count('good', 0, 'mountWounds', 0),
  );
  const [{ unit, left }] = table.units.good;
  expect(modelOf(unit, left)).toMatchObject({
    might: 1,
    wounds: 1,
    startingWounds: 2,
    fate: 1,
    mount: null,
  });
});

test('Will can pass its start, and Wounds cannot', () => {
  const table = after(count('good', 0, 'will', 4), count('good', 0, 'wounds', 4));
  expect(table.units.good[0].left).toMatchObject({ will: 4, wounds: 2 });
});

test('a move after an undo replaces what was undone', () => {
  const undone = { ...withMove(battle, { type: 'turn' }), played: 0 };
  expect(tableOf(undone).turn).toBe(1);
  const move = { type: 'phase', phase: 'fight' };
  expect(withMove(undone, move).moves).toEqual([move]);
});

test('a tie for priority goes to the side that lacked it, and is rolled again on turn 1', () => {
  const dice = (...faces) => diceFrom(() => faces.shift());
  const { priority, lastPriority } = after({ type: 'priority', side: 'evil' }, { type: 'turn' });
  expect(priority).toBeUndefined();
  expect(rollPriority(dice(3, 3), lastPriority).side).toBe('good');
  expect(rollPriority(dice(3, 3, 2, 5), undefined)).toEqual({
    side: 'evil',
    dice: { good: 2, evil: 5 },
  });
});
