import {
  PLAYER_TYPES,
  SPHERES,
  type Card,
  type CardType,
  type Printed,
  type Sphere,
} from '#shared/cards/card.ts';
import { allHeroes, countDrawn, type ResolvedDeck } from './resolve.ts';

const CHARACTER_STATS = ['willpower', 'attack', 'defense', 'hitPoints'] as const;

/** The last column of the cost curve holds this cost and all above it. */
export const TOP_COST = 6;

export interface DeckStatistics {
  costs: { cost: Printed; count: number; spheres: { sphere: Sphere; count: number }[] }[];
  /** Of the cards with a number for a cost. */
  meanCost: number | undefined;
  /** `cost` is that of all the sphere's cards, and `income` its heroes' resources each round. */
  spheres: { sphere: Sphere; count: number; cost: number; income: number }[];
  types: { type: CardType; count: number }[];
  /** Totals of the printed values. */
  stats: { stat: (typeof CHARACTER_STATS)[number]; heroes: number; allies: number }[];
}

const number = (printed: Printed | undefined): number =>
  typeof printed === 'number' ? printed : 0;
const sphereOf = (card: Card): Sphere => card.sphere ?? 'neutral';
const columnOf = ({ cost }: Card): Printed | undefined =>
  typeof cost === 'number' ? Math.min(cost, TOP_COST) : cost;

export function deckStatistics(deck: ResolvedDeck): DeckStatistics {
  const heroes = allHeroes(deck);
  const total = (value: (card: Card) => number): number =>
    deck.draw.reduce((sum, { card, count }) => sum + count * value(card), 0);
  const priced = countDrawn(deck, (card) => typeof card.cost === 'number');
  const columns: Printed[] = [...new Array(TOP_COST + 1).keys(), 'X'];
  return {
    costs: columns
      .map((cost) => ({
        cost,
        count: countDrawn(deck, (card) => columnOf(card) === cost),
        spheres: SPHERES.map((sphere) => ({
          sphere,
          count: countDrawn(deck, (card) => columnOf(card) === cost && sphereOf(card) === sphere),
        })).filter(({ count }) => count > 0),
      }))
      .filter(({ cost, count }) => cost !== 'X' || count > 0),
    meanCost: priced > 0 ? total((card) => number(card.cost)) / priced : undefined,
    spheres: SPHERES.map((sphere) => ({
      sphere,
      count: countDrawn(deck, (card) => sphereOf(card) === sphere),
      cost: total((card) => (sphereOf(card) === sphere ? number(card.cost) : 0)),
      income: heroes.filter((hero) => sphereOf(hero) === sphere).length,
    })).filter(({ count, income }) => count + income > 0),
    types: PLAYER_TYPES.map((type) => ({
      type,
      count: countDrawn(deck, (card) => card.type === type),
    })).filter(({ count }) => count > 0),
    stats: CHARACTER_STATS.map((stat) => ({
      stat,
      heroes: heroes.reduce((sum, hero) => sum + number(hero[stat]), 0),
      allies: total((card) => (card.type === 'ally' ? number(card[stat]) : 0)),
    })),
  };
}
