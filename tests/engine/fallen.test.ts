import { expect, test } from 'vitest';
import { table } from '#tests/support/table/table.ts';

test('a dead hero shuffled out of the discard pile does not keep its player in the game', () => {
  const t = table({
    step: 'combat.window',
    heroes: [{ card: 'Éowyn', resources: 1 }],
    hand: ['Will of the West'],
    discard: ['Eleanor'],
    engaged: ['Hill Troll'],
  });
  expect(t.use('Will of the West').zoneOf('Eleanor')).toBe('deck');
  expect(t.defend().passUntil('over').result).toEqual({ outcome: 'loss', reason: 'heroes' });
});
