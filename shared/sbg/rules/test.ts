// One die against a score, with its modifier, its re-roll and Might.
import type { Dice, Throw } from '../dice/dice.ts';

export type Reroll = 'ones' | 'failed';

export interface Test extends Throw {
  needs: number;
  reroll?: Reroll;
}

export const onDie = (score: number): number => Math.min(6, Math.max(1, score));
export const onProfile = (value: number): number => Math.min(10, Math.max(1, value));

/** The score after the modifier. A die that has passed is never re-rolled. */
export function scoreOf(dice: Dice, { reroll, ...what }: Test): number {
  const { modifier = 0 } = what;
  const face = dice.d6(what);
  const failed = onDie(face + modifier) < what.needs;
  const again = failed && (reroll === 'failed' || (reroll === 'ones' && face === 1));
  return onDie((again ? dice.d6({ ...what, purpose: 'reroll' }) : face) + modifier);
}

/** The Might that it would take to pass: 0 for a pass, and `null` if `might` is not enough. */
export function shortfall(dice: Dice, test: Test, might: number): number | null {
  return dice.part((inner) => {
    const short = Math.max(0, test.needs - scoreOf(inner, test));
    return short <= might ? short : null;
  }, `${test.needs} ${test.modifier} ${test.reroll} ${might}`);
}

export function spendMight(dice: Dice, who: string | undefined, amount: number): number {
  if (amount > 0) dice.tell('might', who ?? '', amount);
  return amount;
}

/** Takes tests until one fails, spending Might whenever it passes one. */
export function passAll(
  dice: Dice,
  tests: Test[],
  might: number,
): { passed: boolean; might: number } {
  let left = might;
  for (const test of tests) {
    const short = shortfall(dice, test, left);
    if (short === null) return { passed: false, might: left };
    left -= spendMight(dice, test.who, short);
  }
  return { passed: true, might: left };
}
