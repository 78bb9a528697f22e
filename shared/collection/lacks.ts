import type { CardPool, PoolCard } from '#shared/cards/pool.ts';
import type { DeckList } from '#shared/decks/deck.ts';
import { ownedCopies, type Collection } from './collection.ts';
import { copiesIn, productsOf, type Product } from './products.ts';

export interface Lack {
  card: PoolCard;
  needs: number;
  owns: number;
  /** Every product that holds the card. */
  suppliers: Product[];
}

/** The physical cards that a deck takes to the table: all but its sideboard. */
export function copiesUsed(decks: readonly DeckList[], pool: CardPool): Map<PoolCard, number> {
  const used = new Map<PoolCard, number>();
  for (const { heroes, contract, cards } of decks) {
    const singles = [...heroes, ...(contract ? [contract] : [])].map((id) => ({ id, count: 1 }));
    for (const { id, count } of [...singles, ...cards]) {
      const card = pool.byId(id);
      if (card) used.set(card, (used.get(card) ?? 0) + count);
    }
  }
  return used;
}

/** What is missing to build these decks at the same time. */
export function lacksOf(decks: readonly DeckList[], pool: CardPool, owned: Collection): Lack[] {
  const products = productsOf(pool);
  return [...copiesUsed(decks, pool)].flatMap(([card, needs]) => {
    const owns = ownedCopies(card, owned);
    if (owns >= needs) return [];
    return { card, needs, owns, suppliers: products.filter((each) => copiesIn(each, card) > 0) };
  });
}

export function copiesMissing(lacks: readonly Lack[]): number {
  return lacks.reduce((sum, { needs, owns }) => sum + needs - owns, 0);
}

export interface Purchase {
  product: Product;
  boxes: number;
  /** Missing copies that it brings, beyond those of the purchases before it. */
  supplies: number;
}

/** A short way to fill the gaps: each time, the product that brings the most missing copies. */
export function shoppingList(lacks: readonly Lack[]): Purchase[] {
  const missing = new Map(lacks.map(({ card, needs, owns }) => [card, needs - owns]));
  const offers = [...new Set(lacks.flatMap((lack) => lack.suppliers))];
  const purchases = new Map<Product, Purchase>();
  const gain = (product: Product): number =>
    [...missing].reduce((sum, [card, count]) => sum + Math.min(count, copiesIn(product, card)), 0);
  for (;;) {
    // On a tie the later product wins: it is the likelier to be in print.
    const product = offers.toSorted((a, b) => gain(a) - gain(b)).at(-1);
    if (!product || gain(product) === 0) return [...purchases.values()];
    const { boxes = 0, supplies = 0 } = purchases.get(product) ?? {};
    purchases.set(product, { product, boxes: boxes + 1, supplies: supplies + gain(product) });
    for (const [card, count] of missing) {
      missing.set(card, Math.max(0, count - copiesIn(product, card)));
    }
  }
}
