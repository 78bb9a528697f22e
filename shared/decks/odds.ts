export const OPENING_HAND = 6;

/** Interchangeable cards: the deck has `copies` of them, and `needed` must turn up. */
export interface Wanted {
  copies: number;
  needed: number;
}

export interface Odds {
  kept: number;
  /** When the mulligan is taken on just those hands where a new one has the better chance. */
  withMulligan: number;
}

function choose(n: number, k: number): number {
  if (k < 0 || k > n) return 0;
  let ways = 1;
  for (let at = 1; at <= Math.min(k, n - k); at++) ways = (ways * (n - at + 1)) / at;
  return ways;
}

const copiesOf = (wanted: readonly Wanted[]): number =>
  wanted.reduce((sum, group) => sum + group.copies, 0);

/** The chance that `seen` cards out of `size` satisfy every group. */
function chance(size: number, wanted: readonly Wanted[], seen: number): number {
  // ways[n]: the sets of n wanted cards that satisfy the groups so far.
  let ways = [1];
  for (const { copies, needed } of wanted) {
    const next = new Array<number>(ways.length + copies).fill(0);
    ways.forEach((sets, n) => {
      for (let found = Math.max(0, needed); found <= copies; found++) {
        next[n + found] = (next[n + found] ?? 0) + sets * choose(copies, found);
      }
    });
    ways = next;
  }
  const others = size - copiesOf(wanted);
  return (
    ways.reduce((sum, sets, n) => sum + sets * choose(others, seen - n), 0) / choose(size, seen)
  );
}

/** Each way of taking up to `room` wanted cards: how many sets do so, and what is left to find. */
function* openings(
  wanted: readonly Wanted[],
  room: number,
): Generator<{ sets: number; room: number; left: Wanted[] }> {
  const [group, ...rest] = wanted;
  if (!group) return yield { sets: 1, room, left: [] };
  for (let found = 0; found <= Math.min(room, group.copies); found++) {
    const left = { copies: group.copies - found, needed: group.needed - found };
    for (const opening of openings(rest, room - found)) {
      const sets = opening.sets * choose(group.copies, found);
      yield { sets, room: opening.room, left: [left, ...opening.left] };
    }
  }
}

/** The exact odds of satisfying every group with the opening hand and `draws` more cards. */
export function drawOdds(size: number, wanted: readonly Wanted[], draws: number): Odds {
  const hand = Math.min(OPENING_HAND, size);
  const later = Math.min(draws, size - hand);
  const kept = chance(size, wanted, hand + later);
  const others = size - copiesOf(wanted);
  let withMulligan = 0;
  for (const { sets, room, left } of openings(wanted, hand)) {
    const hands = sets * choose(others, room);
    if (hands > 0) withMulligan += hands * Math.max(kept, chance(size - hand, left, later));
  }
  return { kept, withMulligan: withMulligan / choose(size, hand) };
}
