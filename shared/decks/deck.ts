import type { Card, CardId } from '#shared/cards/card.ts';

export interface DeckEntry {
  id: CardId;
  count: number;
  /** Kept so that a card which the catalogue does not know can still be named. */
  name?: string;
}

/** The cards of a deck, without the notes and history of a saved one. */
export interface DeckList {
  name: string;
  /** An ally here is a hero through Messenger of the King. */
  heroes: CardId[];
  /** A second contract, which is not legal, goes in `cards`. */
  contract: CardId | null;
  /** Includes Encounter-keyword and campaign cards, which do not count towards the deck's size. */
  cards: DeckEntry[];
  /** Under The Burglar's Turn, the Item and Artifact attachments here are the loot deck. */
  sideboard: DeckEntry[];
  /** Names of the heroes and the contract, for when the catalogue does not know them. */
  names?: Record<CardId, string>;
}

export type Zone = 'cards' | 'sideboard';

/** All that the deck rules need of the card pool. */
export interface CardLookup {
  byId(id: CardId): Card | undefined;
}

export function emptyDeck(name: string): DeckList {
  return { name, heroes: [], contract: null, cards: [], sideboard: [] };
}

export function countCards(entries: readonly DeckEntry[]): number {
  return entries.reduce((sum, entry) => sum + entry.count, 0);
}
