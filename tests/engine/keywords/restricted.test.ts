import { expect, test } from 'vitest';
import { bearing, playing } from '#tests/support/table/openings.ts';

const laden = bearing('Gimli', 'Dwarven Axe', 'Blade of Gondolin');

test('a third is attached, and the character’s controller discards one of the three', () => {
  const t = playing('Citadel Plate', {
    second: { heroes: [{ ...laden, attachments: [...laden.attachments, 'Steward of Gondor'] }] },
  }).choose('Gimli');
  expect([t.decision.seat, t.offered]).toEqual([
    1,
    ['Dwarven Axe', 'Blade of Gondolin', 'Citadel Plate'],
  ]);
  expect(t.choose('Citadel Plate').zone('discard', 0)).toEqual(['Citadel Plate']);
});

test.each([
  ['a second', 'Citadel Plate', [bearing('Gimli', 'Dwarven Axe', 'Steward of Gondor')]],
  ['a third that is not Restricted', 'Unexpected Courage', [laden]],
  ['a third on another hero', 'Citadel Plate', ['Gimli', { ...laden, card: 'Thalin' }]],
])('%s costs nothing', (_, attachment, heroes) => {
  const t = playing(attachment, { heroes }).choose('Gimli');
  expect([t.at, t.zone('attached').length]).toEqual(['planning', 3]);
});
