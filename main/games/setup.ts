import type { Registry, Scenario } from '#main/engine/core/content.ts';
import type { GameSetup, SeatSetup } from '#main/engine/round/setup.ts';
import { registry } from '#main/packs/index.ts';
import type { CardLookup } from '#shared/decks/deck.ts';
import { isSagaCard } from '#shared/decks/kinds.ts';
import type { Mode } from '#shared/game/round.ts';
import type { Localized } from '#shared/messages/language.ts';
import { Refusal } from '#shared/messages/message.ts';
import { slug } from '#shared/text/fold.ts';
import type { ChosenDeck } from './decks.ts';

/** A game's setup, with all that is needed to show it and to play it again. */
export interface TableSetup extends GameSetup {
  seats: readonly (SeatSetup & { name: Localized; deckVersion?: number })[];
}

/** By key or by name, in either language, whatever its case and accents. */
export function findQuest(name: string): Scenario {
  const quest = registry.scenarios
    .values()
    .find((each) =>
      [each.key, ...Object.values(registry.localize(each.name))].map(slug).includes(slug(name)),
    );
  if (!quest) throw new Refusal('games.unknownQuest', { name });
  return quest;
}

function seatFor(
  deck: ChosenDeck,
  pool: CardLookup,
  { cards }: Registry,
): TableSetup['seats'][number] {
  if (deck.heroes.length === 0) throw new Refusal('games.noHero', { deck: deck.name });
  const inPlay = [...deck.heroes, ...(deck.contract ? [deck.contract] : [])];
  const entries = [...inPlay.map((id) => ({ id, name: deck.names?.[id] })), ...deck.cards];
  const unscripted = entries
    .filter(({ id }) => !cards.has(id))
    .map(({ id, name }) => pool.byId(id)?.name ?? name ?? id);
  if (unscripted.length > 0)
    throw new Refusal('games.notAutomated', { deck: deck.name, cards: unscripted.join(', ') });
  return {
    name: registry.localize(deck.name),
    deckVersion: deck.version,
    heroes: deck.heroes,
    // Sorted, so that a seed deals the same game however the list happens to be ordered.
    deck: deck.cards.flatMap(({ id, count }) => Array.from({ length: count }, () => id)).sort(),
  };
}

/** A quest that brings its own Baggins or Fellowship hero replaces any that a deck lists. */
function withoutSagaHero(deck: ChosenDeck, quest: Scenario, pool: CardLookup): ChosenDeck {
  if (!quest.hero) return deck;
  const heroes = deck.heroes.filter(
    (id) => !isSagaCard(registry.cards.get(id) ?? pool.byId(id) ?? {}),
  );
  return { ...deck, heroes };
}

interface Choices {
  quest: Scenario;
  mode: Mode;
  decks: readonly ChosenDeck[];
  seed: string;
}

export function tableSetup(
  { quest, mode, decks, seed }: Choices,
  pool: CardLookup,
  content = registry,
): TableSetup {
  if (!quest.encounterDeck[mode]) throw new Refusal('games.noMode', { quest: quest.name, mode });
  const seats = decks.map((deck) => seatFor(withoutSagaHero(deck, quest, pool), pool, content));
  const heroes = seats.flatMap((seat) => seat.heroes.map((id) => content.cards.get(id)?.name));
  const twice = heroes.find((name, at) => heroes.indexOf(name) !== at);
  if (twice) throw new Refusal('games.sameHero', { hero: twice });
  const brought = quest.hero && registry.cards.get(quest.hero)?.name;
  if (brought && heroes.includes(brought))
    throw new Refusal('games.questHero', { quest: quest.name, hero: brought });
  return { scenario: quest.key, mode, seed, seats };
}
