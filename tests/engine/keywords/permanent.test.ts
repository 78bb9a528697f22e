import { expect, test } from 'vitest';
import * as say from '#main/engine/script/index.ts';
import { attackedBy, bearing, FOE, shadowed } from '#tests/support/table/openings.ts';
import { whileInPlay } from '#tests/support/table/shared-text.ts';
import { custom } from '#tests/support/table/table.ts';

const scar = custom.attachment({ number: 1, name: 'Scar', keywords: { permanent: true } });

test('it is never the attachment discarded', () => {
  const t = shadowed('Forest Spider', [], { heroes: [bearing('Gimli', scar, 'Dwarven Axe')] });
  expect([t.zoneOf('Scar'), t.zoneOf('Dwarven Axe')]).toEqual(['attached', 'discard']);
});

test('it is removed from the game when its hero leaves play', () => {
  const t = attackedBy(FOE, {
    heroes: [{ card: 'Éowyn', damage: 2, attachments: [scar] }, 'Gimli'],
  });
  expect(t.defend('Éowyn').passUntil('afterEnemyDamage').zoneOf('Scar')).toBe('removed');
});

test('it can be gained', () => {
  const allies = [whileInPlay(say.gainsKeyword(say.attachments, 'permanent'))];
  expect(
    shadowed('Forest Spider', [], { heroes: [bearing('Gimli', 'Dwarven Axe')], allies }).zoneOf(
      'Dwarven Axe',
    ),
  ).toBe('attached');
});
