import Fraction from 'fraction.js';

/** What two dice can total. */
export const ROLLS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

export function chanceOf(succeeds: (roll: number) => boolean): Fraction {
  const ways = ROLLS.filter(succeeds).reduce((sum, roll) => sum + 6 - Math.abs(7 - roll), 0);
  return new Fraction(ways, 36);
}
