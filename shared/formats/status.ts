import type { Doubt } from './match/candidates.ts';
import type { ReadLine } from './match/lines.ts';

export type LineStatus = Doubt | 'unknown' | 'unread' | 'badCount';

/** Why the player should look at a line; nothing if it was read for certain. */
export function statusOf({ card, doubt, standIn, badCount }: ReadLine): LineStatus | undefined {
  if (card) return doubt;
  if (badCount) return 'badCount';
  return standIn ? 'unknown' : 'unread';
}
