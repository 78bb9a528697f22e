import type { Dice } from '../dice/dice.ts';
import { bySide, enemyOf, type Side } from '../tables.ts';

/** A tie goes to the side that lacked priority. On the first turn nobody had it: roll again. */
export function rollPriority(
  dice: Dice,
  holder: Side | undefined,
): { side: Side; dice: Record<Side, number> } {
  const faces = bySide((who) => dice.d6({ purpose: 'priority', who }));
  if (faces.good !== faces.evil)
    return { side: faces.good > faces.evil ? 'good' : 'evil', dice: faces };
  return holder ? { side: enemyOf(holder), dice: faces } : rollPriority(dice, holder);
}
