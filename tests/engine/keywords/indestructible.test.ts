import { expect, test } from 'vitest';
import * as say from '#main/engine/script/index.ts';
import { fighting, hurt } from '#tests/support/table/openings.ts';
import { whileInPlay } from '#tests/support/table/shared-text.ts';
import { custom, table } from '#tests/support/table/table.ts';

const rock = custom.enemy({
  number: 1,
  name: 'Rock',
  engagementCost: 99,
  defense: 0,
  hitPoints: 1,
  keywords: { indestructible: true },
});

test('damage stays on the enemy, past its hit points, and the forecast says so', () => {
  const t = fighting({ heroes: ['Gimli'], engaged: [rock] });
  expect(t.view.prompt.forecast).toMatchObject({ hitPoints: 1, indestructible: true });
  expect(t.attack('Rock', 'Gimli').passUntil('afterRefresh').card('Rock')).toMatchObject({
    zone: 'engaged',
    damage: 2,
  });
});

test('losing it with lethal damage destroys the enemy', () => {
  const t = table({
    step: 'refresh.start',
    engaged: [hurt(rock, 1)],
    allies: [whileInPlay(say.rule('blank', say.enemies))],
  });
  expect(t.zoneOf('Rock')).toBe('encounterDiscard');
});
