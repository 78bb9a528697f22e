// Positions that tests of encounter cards keep needing.
import { BLANK, custom, table } from './table.ts';

/** An enemy with 2 attack and no text. */
const BRUTE = custom.enemy({
  number: 1,
  name: 'Brute',
  engagementCost: 50,
  threat: 0,
  attack: 2,
  defense: 0,
  hitPoints: 9,
});

/** The card has just been staged, with `encounterDeck` under it. */
export const staged = (card, { encounterDeck = Array(6).fill(BLANK), ...position } = {}) =>
  table({ step: 'quest.staging', encounterDeck: [card, ...encounterDeck], ...position });

/** Brute is attacking the first player with this shadow card, and a defender is asked for. */
export const shadowed = (card, position = {}) =>
  table({
    step: 'combat.enemyAttacks',
    engaged: [{ card: BRUTE, shadows: [card] }],
    ...position,
  }).passUntil('prompt.defend');

/** A hero with no text, who outlasts any attack. */
export const mighty = (name, stats) =>
  custom.hero({
    number: 2,
    name,
    threatCost: 0,
    willpower: 0,
    attack: 0,
    defense: 0,
    hitPoints: 30,
    ...stats,
  });
