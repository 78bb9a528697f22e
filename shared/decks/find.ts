import { fold } from '#shared/text/fold.ts';
import type { DeckSummary } from './saved.ts';

/** Makes a search of the decks: every word must be in a deck's name, its tags or a card's title. */
export function deckFinder(decks: readonly DeckSummary[]): (query: string) => DeckSummary[] {
  const texts = decks.map(
    ({ name, tags, titles }) => `${fold([name, ...tags].join(' '))}\n${titles}`,
  );
  return (query) => {
    const words = fold(query).split(' ');
    return decks.filter((_, at) => words.every((word) => texts[at]?.includes(word)));
  };
}
