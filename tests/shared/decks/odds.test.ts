import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawOdds } from '#shared/decks/odds.ts';

function* subsets(items, size) {
  if (size === 0) return yield [];
  for (let at = 0; at <= items.length - size; at++) {
    for (const rest of subsets(items.slice(at + 1), size - 1)) yield [items[at], ...rest];
  }
}

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Deals every hand, and every set of later draws for it. */
function bruteForce(others, wanted, draws) {
  const deck = [...wanted, { copies: others }].flatMap(({ copies }, group) =>
    Array.from({ length: copies }, () => ({ group })),
  );
  const succeeds = (seen) =>
    wanted.every(({ needed }, at) => seen.filter(({ group }) => group === at).length >= needed);
  const chances = [...subsets(deck, Math.min(6, deck.length))].map((hand) => {
    const rest = deck.filter((card) => !hand.includes(card));
    const laters = [...subsets(rest, Math.min(draws, rest.length))];
    return mean(laters.map((later) => Number(succeeds([...hand, ...later]))));
  });
  const kept = mean(chances);
  return { kept, withMulligan: mean(chances.map((chance) => Math.max(chance, kept))) };
}

test('the odds are those of dealing every hand', () => {
  const group = fc.record({
    copies: fc.integer({ min: 1, max: 3 }),
    needed: fc.integer({ min: 1, max: 2 }),
  });
  return fc.assert(
    fc.property(
      fc.integer({ min: 4, max: 13 }),
      fc.array(group, { minLength: 1, maxLength: 3 }),
      fc.nat(3),
      (size, wanted, draws) => {
        const others = size - wanted.reduce((sum, { copies }) => sum + copies, 0);
        fc.pre(others >= 0);
        const odds = drawOdds(size, wanted, draws);
        const dealt = bruteForce(others, wanted, draws);
        expect(odds.kept).toBeCloseTo(dealt.kept, 10);
        expect(odds.withMulligan).toBeCloseTo(dealt.withMulligan, 10);
      },
    ),
    { seed: 3, numRuns: 60 },
  );
});

test('one of 3 copies in 50 cards, by the first round', () => {
  const missing = (seen) => ((50 - seen) * (49 - seen) * (48 - seen)) / (50 * 49 * 48);
  const odds = drawOdds(50, [{ copies: 3, needed: 1 }], 1);
  expect(odds.kept).toBeCloseTo(1 - missing(7), 12);
  expect(odds.withMulligan).toBeCloseTo(1 - missing(6) * missing(7), 12);
});
