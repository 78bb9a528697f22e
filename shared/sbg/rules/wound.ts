import type { Dice } from '../dice/dice.ts';
import { woundScores } from '../tables.ts';
import { shortfall, spendMight, type Reroll, type Test } from './test.ts';

export interface Blow {
  who?: string;
  strength: number;
  modifier?: number;
  reroll?: Reroll;
}

interface Guard {
  defence: number;
  heroicDefence?: boolean;
}

/**
 * Rolls to wound. `short` is the Might that would still make it a wound, as for `shortfall`.
 * `might` is what is left, since the first of two dice is paid for before the second is rolled.
 */
export function rollToWound(
  dice: Dice,
  { who, strength, modifier = 0, reroll }: Blow,
  { defence, heroicDefence }: Guard,
  might: number,
): { short: number | null; might: number } {
  const [first, second] = woundScores(strength, defence);
  if (first === undefined) return { short: null, might };
  // Only natural scores get past a Heroic Defence.
  const usable = heroicDefence ? 0 : might;
  const test: Test = heroicDefence
    ? { purpose: 'wound', who, needs: 6, reroll }
    : { purpose: 'wound', who, needs: first, reroll, modifier };
  const short = shortfall(dice, test, usable);
  if (short === null || second === undefined) return { short, might };
  // Might on the first die lifts the second too.
  const lifted = (test.modifier ?? 0) + spendMight(dice, who, short);
  const next: Test = { ...test, purpose: 'secondWound', needs: second, modifier: lifted };
  return { short: shortfall(dice, next, usable - short), might: might - short };
}

/** Rolls to wound, and spends Might at once if that makes it a wound. */
export function tryToWound(
  dice: Dice,
  blow: Blow,
  guard: Guard,
  might = 0,
): { wounds: boolean; might: number } {
  const roll = rollToWound(dice, blow, guard, might);
  const spent = spendMight(dice, blow.who, roll.short ?? 0);
  return { wounds: roll.short !== null, might: roll.might - spent };
}
