// The decks that a game can be started with.
import { builtInDecks, cardOf, registry } from '#main/packs/index.ts';
import { countCards, type DeckList } from '#shared/decks/deck.ts';
import type { DeckChoice } from '#shared/game/lobby.ts';
import { Refusal } from '#shared/messages/message.ts';

export function deckChoices(): DeckChoice[] {
  return builtInDecks.map(({ key, name, heroes: ids, cards }) => {
    const heroes = ids.flatMap((id) => registry.cards.get(id) ?? []).map(cardOf);
    const startingThreat = heroes.reduce((sum, hero) => sum + (hero.threatCost ?? 0), 0);
    return { key, name: registry.localize(name), heroes, size: countCards(cards), startingThreat };
  });
}

export function chosenDeck(key: string): DeckList {
  const deck = builtInDecks.find((each) => each.key === key);
  if (!deck) throw new Refusal('games.unknownDeck', { name: key });
  return deck;
}
