import type { PoolCard } from '#shared/cards/pool.ts';
import { copiesIn, REPACKAGED } from './products.ts';

export const MAX_BOXES = 20;

/** How many of each product the player owns, by its code. */
export type Collection = Record<string, number>;

export function isEmptyCollection(collection: Collection): boolean {
  return !Object.values(collection).some((count) => count > 0);
}

/** Copies owned, over all of a card's printings. */
export function ownedCopies(card: PoolCard, collection: Collection): number {
  let owned = 0;
  for (const { packCode, copies } of card.printings) {
    if (!REPACKAGED.some((box) => box.code === packCode)) {
      owned += copies * (collection[packCode] ?? 0);
    }
  }
  for (const box of REPACKAGED) {
    const count = collection[box.code];
    if (count) owned += count * copiesIn(box, card);
  }
  return owned;
}
