import { describe, expect, test } from 'vitest';
import { resolveDeck } from '#shared/decks/resolve.ts';
import { shuffledDeck } from '#shared/decks/sample.ts';
import { deckStatistics } from '#shared/decks/statistics.ts';
import { deckOf } from '#tests/support/decks.ts';
import { fullPool } from '#tests/support/pool.ts';
import { hasReference } from '#tests/support/reference.ts';

const resolved = (parts) => resolveDeck(deckOf(parts), fullPool());

describe.skipIf(!hasReference)('statistics', () => {
  test('count the draw deck alone', () => {
    const { costs, meanCost, spheres, types, stats } = deckStatistics(
      resolved({
        heroes: ['Gimli', 'Legolas', 'Aragorn'],
        cards: { Feint: 3, Gandalf: 2, 'Stand and Fight': 1, 'Ranger of the North': 3 },
        sideboard: { Beorn: 1 },
      }),
    );
    expect(costs.map(({ count }) => count)).toEqual([0, 3, 0, 0, 0, 2, 0, 1]);
    expect(costs.at(-1)).toEqual({
      cost: 'X',
      count: 1,
      spheres: [{ sphere: 'spirit', count: 1 }],
    });
    expect(meanCost).toBe(13 / 5);
    expect(spheres).toEqual([
      { sphere: 'leadership', count: 0, cost: 0, income: 1 },
      { sphere: 'tactics', count: 3, cost: 3, income: 2 },
      { sphere: 'spirit', count: 1, cost: 0, income: 0 },
      { sphere: 'neutral', count: 2, cost: 10, income: 0 },
    ]);
    expect(types).toEqual([
      { type: 'ally', count: 2 },
      { type: 'event', count: 4 },
    ]);
    expect(stats[0]).toEqual({ stat: 'willpower', heroes: 5, allies: 8 });
  });

  test('a shuffle gives every order from one run of random numbers each', () => {
    const deck = resolved({ cards: { Feint: 1, Gandalf: 1, Beorn: 1, 'Ranger of the North': 1 } });
    const orders = [0.25, 0.75].flatMap((second) =>
      [0.1, 0.5, 0.9].map((third) => {
        const numbers = [0, second, third];
        return shuffledDeck(deck, () => numbers.shift()).map((card) => card.name);
      }),
    );
    expect(new Set(orders.map(String)).size).toBe(6);
    for (const order of orders) expect(order.toSorted()).toEqual(['Beorn', 'Feint', 'Gandalf']);
  });
});
