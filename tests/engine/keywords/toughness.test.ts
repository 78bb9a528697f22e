import { expect, test } from 'vitest';
import * as say from '#main/engine/script/index.ts';
import { attackedBy, fighting } from '#tests/support/table/openings.ts';
import { whileInPlay } from '#tests/support/table/shared-text.ts';
import { custom } from '#tests/support/table/table.ts';

const brute = custom.enemy({
  number: 1,
  name: 'Brute',
  engagementCost: 99,
  attack: 0,
  defense: 1,
  hitPoints: 9,
  keywords: { toughness: 2 },
});
const struck = (allies = []) =>
  fighting({ heroes: ['Gimli', 'Aragorn'], allies, engaged: [brute] });
const damageFrom = (t) =>
  t.attack('Brute', 'Gimli', 'Aragorn').passUntil('afterPlayerDamage').card('Brute').damage;

test('it comes off an attack once, after defence, as the forecast says', () => {
  const t = struck();
  expect(t.view.prompt.forecast).toMatchObject({ defense: 3, toughness: 2 });
  expect(damageFrom(t)).toBe(2);
});

test('it comes off a card’s damage, down to none', () => {
  const t = attackedBy(brute, { allies: ['Gondorian Spearman'] })
    .defend('Gondorian Spearman')
    .use('Gondorian Spearman');
  expect(t.card('Brute').damage).toBe(0);
});

test('values add up, and a blank enemy has none', () => {
  expect(damageFrom(struck([whileInPlay(say.gainsKeyword(say.enemies, 'toughness', 1))]))).toBe(1);
  expect(damageFrom(struck([whileInPlay(say.rule('blank', say.enemies))]))).toBe(4);
});
