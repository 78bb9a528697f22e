import type { CardId } from '#shared/cards/card.ts';

export interface DeckEntry {
  id: CardId;
  count: number;
  /** Kept so that a card which the catalogue does not know can still be named. */
  name?: string;
}

/** The cards of a deck, without the notes and history of a saved one. */
export interface DeckList {
  name: string;
  heroes: CardId[];
  contract: CardId | null;
  cards: DeckEntry[];
  sideboard: DeckEntry[];
}

export function countCards(entries: readonly DeckEntry[]): number {
  return entries.reduce((sum, entry) => sum + entry.count, 0);
}
