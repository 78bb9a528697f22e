import type { CardPool, PoolCard } from '#shared/cards/pool.ts';
import type { DeckList } from '#shared/decks/deck.ts';
import { fold } from '#shared/text/fold.ts';
import { ownedCopies, type Collection } from './collection.ts';
import { copiesUsed } from './lacks.ts';

/** A unique title that both decks hold, of which only one can be in play. */
export interface Clash {
  cards: [PoolCard, PoolCard];
  /** How many of the two start in play as heroes: with both, the decks cannot sit together. */
  heroes: number;
}

export interface SharedCard {
  card: PoolCard;
  copies: [number, number];
  owns: number;
}

function uniquesOf(deck: DeckList, pool: CardPool): Map<string, { card: PoolCard; hero: boolean }> {
  const heroes = deck.heroes.map((id) => pool.byId(id));
  const uniques = [...copiesUsed([deck], pool).keys()].filter((card) => card.unique);
  // Heroes come first in `copiesUsed`; reversed, a hero wins over an ally of its title.
  return new Map(
    uniques.reverse().map((card) => [fold(card.name), { card, hero: heroes.includes(card) }]),
  );
}

/** The gravest first. */
export function clashesOf(first: DeckList, second: DeckList, pool: CardPool): Clash[] {
  const others = uniquesOf(second, pool);
  return [...uniquesOf(first, pool)]
    .flatMap(([title, one]): Clash[] => {
      const other = others.get(title);
      if (!other) return [];
      return [{ cards: [one.card, other.card], heroes: Number(one.hero) + Number(other.hero) }];
    })
    .sort((a, b) => b.heroes - a.heroes || a.cards[0].name.localeCompare(b.cards[0].name));
}

export function sharedCards(
  first: DeckList,
  second: DeckList,
  pool: CardPool,
  owned: Collection,
): SharedCard[] {
  const others = copiesUsed([second], pool);
  return [...copiesUsed([first], pool)]
    .flatMap(([card, count]): SharedCard[] => {
      const other = others.get(card);
      return other ? [{ card, copies: [count, other], owns: ownedCopies(card, owned) }] : [];
    })
    .sort((a, b) => a.card.name.localeCompare(b.card.name));
}
