import { expect, test } from 'vitest';
import {
  attackedBy,
  fighting,
  inHand,
  playing,
  rich,
  shadowed,
  travellingTo,
} from '#tests/support/table/openings.ts';
import { BLANK, table } from '#tests/support/table/table.ts';
import { SPAWN } from './support.ts';

test('example-engagement-01: each check takes the highest cost in reach', () => {
  const t = table({
    step: 'encounter.checks',
    threat: 24,
    second: { threat: 35 },
    staging: ['King Spider', 'Forest Spider', SPAWN, 'Hummerhorns'],
  });
  expect([t.zone('engaged', 0), t.zone('engaged', 1), t.zone('staging')]).toEqual([
    ['King Spider'],
    [SPAWN, 'Forest Spider'],
    ['Hummerhorns'],
  ]);
});

test('engagement-01: Son of Arnor’s engagement is not optional engagement', () => {
  const t = playing('Son of Arnor', { staging: ['Goblin Sniper', 'Wargs'] }).use('Son of Arnor');
  expect(t.choose('Goblin Sniper').zone('engaged')).toEqual(['Goblin Sniper']);
});

test('example-combat-01: shadow cards go from the highest engagement cost down', () => {
  const t = table({
    step: 'combat.start',
    heroes: ['Aragorn'],
    allies: ['Silverlode Archer'],
    engaged: ['Forest Spider', SPAWN],
    encounterDeck: ['East Bight Patrol', 'Enchanted Stream'],
  });
  t.pass().choose(SPAWN).defend('Silverlode Archer').passUntil('afterEnemyDamage');
  expect([t.card(SPAWN).attack, t.zone('discard'), t.card('Aragorn').damage]).toEqual([
    6,
    ['Silverlode Archer'],
    0,
  ]);
  expect(t.defend().passUntil('afterEnemyDamage').card('Aragorn').damage).toBe(2);
});

test('example-combat-02: attackers pool their strength against one defense', () => {
  const t = fighting({
    heroes: ['Glorfindel', 'Legolas'],
    allies: ['Gondorian Spearman'],
    engaged: ['Dol Guldur Orcs', 'Dol Guldur Beastmaster'],
  });
  t.attack('Dol Guldur Orcs', 'Glorfindel')
    .attack('Dol Guldur Beastmaster', 'Legolas', 'Gondorian Spearman')
    .passUntil('afterPlayerDamage');
  expect([t.zone('engaged'), t.card('Dol Guldur Beastmaster').damage]).toEqual([
    ['Dol Guldur Beastmaster'],
    3,
  ]);
});

test('enemy-attack-01: Feint must come before the attack begins', () => {
  const spider = { card: 'Forest Spider', shadows: [SPAWN] };
  const early = playing('Feint', { step: 'combat.window', engaged: [spider] }).passUntil(
    'afterRefresh',
  );
  expect([early.card('Payer').damage, early.threat, early.zone('encounterDiscard')]).toEqual([
    0,
    21,
    [SPAWN],
  ]);
  const late = attackedBy('Forest Spider', inHand('Feint')).use('Feint').defend();
  expect(late.passUntil('afterEnemyDamage').card('Payer').damage).toBe(2);
});

test('enemy-attack-02: the Hill Troll’s excess comes after defense', () => {
  const t = attackedBy('Hill Troll', { threat: 30, allies: ['Snowbourn Scout'] }).defend(
    'Snowbourn Scout',
  );
  expect([t.passUntil('afterEnemyDamage').threat, t.zone('discard')]).toEqual([
    34,
    ['Snowbourn Scout'],
  ]);
});

test('enemy-attack-04: Wargs deal their damage, then get out of reach', () => {
  const t = attackedBy({ card: 'Wargs', shadows: [BLANK] })
    .defend()
    .passUntil('afterEnemyDamage');
  expect([t.card('Plain Hero').damage, t.zoneOf('Wargs')]).toEqual([3, 'engaged']);
  expect([t.pass().at, t.zoneOf('Wargs')]).toEqual(['afterRefresh', 'staging']);
});

test('enemy-attack-06: the Beastmaster’s second card comes before the defender', () => {
  const t = attackedBy({ card: 'Dol Guldur Beastmaster', shadows: [BLANK] });
  expect([t.at, t.zone('shadow').length]).toEqual(['beforeDefender', 2]);
});

test('enemy-attack-08: an attacker sent to the staging area still strikes', () => {
  const t = attackedBy('King Spider', inHand('A Light in the Dark'))
    .defend('Payer')
    .use('A Light in the Dark');
  expect([t.passUntil('afterEnemyDamage').card('Payer').damage, t.zone('staging')]).toEqual([
    3,
    ['King Spider'],
  ]);
});

test('enemy-attack-09: one of several defenders takes what is left', () => {
  const t = playing('Stand Together', {
    step: 'combat.window',
    heroes: ['Denethor'],
    allies: ['Gondorian Spearman'],
    engaged: [SPAWN],
  });
  t.defend('Denethor', 'Gondorian Spearman').pass().passUntil('prompt.defenderDamage');
  expect(t.offered).toEqual(['Denethor', 'Gondorian Spearman']);
  expect([
    t.choose('Denethor').card('Denethor').damage,
    t.card('Gondorian Spearman').damage,
  ]).toEqual([1, 0]);
});

test('shadow-01: a shadow card’s other text is dead', () => {
  expect(
    shadowed('Banks of the Anduin', []).passUntil('afterRefresh').zoneOf('Banks of the Anduin'),
  ).toBe('encounterDiscard');
});

test('player-attack-02: Dúnhere strikes the staging area for 3', () => {
  const t = fighting({ heroes: ['Dúnhere'], staging: ['Goblin Sniper'] }).attack(
    'Goblin Sniper',
    'Dúnhere',
  );
  expect(t.card('Dúnhere').attack).toBe(3);
  expect(t.passUntil('afterPlayerDamage').zoneOf('Goblin Sniper')).toBe('encounterDiscard');
});

test('face-down-01: an Orc Guard is no Orc, and never goes to the staging area', () => {
  const t = travellingTo(
    'Tower Gate',
    inHand('Sneak Attack', {
      heroes: [rich('Dúnhere', 2)],
      hand: ['Longbeard Orc Slayer', 'A Light in the Dark'],
      deck: ['Beorn'],
    }),
  );
  expect([t.use('Sneak Attack').at, t.card('Orc Guard').damage]).toEqual(['afterTravel', 0]);
  expect(t.use('A Light in the Dark').zoneOf('Beorn')).toBe('discard');
});
