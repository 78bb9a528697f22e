import { newStream, shuffleWith } from '#main/engine/core/random.ts';
import { builtInCards, registry } from '#main/packs/index.ts';
import { copyLimit, isSagaCard } from '#shared/decks/kinds.ts';

const DECK_SIZE = 50;

const pool = builtInCards().filter((card) => card.sphere && !card.subtype && !isSagaCard(card));
const quests = [...registry.scenarios.values()];

function shuffled(items, seed, name) {
  const copy = [...items];
  shuffleWith(newStream(seed, name), copy);
  return copy;
}

function deckFor(heroes, seed, name, barred = []) {
  const spheres = ['neutral', ...heroes.map(({ sphere }) => sphere)];
  const playable = pool.filter(({ type, sphere }) => type !== 'hero' && spheres.includes(sphere));
  const titles = new Map(shuffled(playable, seed, name).map((card) => [card.name, card]));
  const cards = [];
  let size = 0;
  for (const card of titles.values()) {
    if (size >= DECK_SIZE) break;
    if (barred.includes(card.name)) continue;
    const count = Math.min(copyLimit(card), 1 + (cards.length % 3));
    cards.push({ id: card.id, count });
    size += count;
  }
  return { name, heroes: heroes.map(({ id }) => id), contract: null, cards, sideboard: [] };
}

/** Each quest in turn, against one or two legal decks drawn from every built-in player card. */
export function randomMatch(number, seed) {
  const quest = quests[number % quests.length];
  const [mode] = shuffled(Object.keys(quest.encounterDeck), seed, 'mode');
  const [seats] = shuffled([1, 2], seed, 'seats');
  const titles = new Map(
    shuffled(pool, seed, 'heroes')
      .filter(({ type }) => type === 'hero')
      .map((hero) => [hero.name, hero]),
  );
  for (const id of [quest.hero, ...quest.setAside]) titles.delete(registry.cards.get(id)?.name);
  const heroes = [...titles.values()];
  const decks = Array.from({ length: seats }, (_, seat) =>
    deckFor(heroes.slice(3 * seat, 3 * seat + 3), seed, `Deck ${seat + 1}`, quest.barred),
  );
  return { quest, mode, decks };
}
