import { isPlayerCard } from '#shared/cards/card.ts';
import { copyLimit, hasMainSphere, isCampaignCard } from '#shared/decks/kinds.ts';
import { fullPool } from './pool.ts';

/** A player card by RingsDB code, by title, or by "title/sphere or type"; the earliest that fits. */
export function playerCard(query: string) {
  const [title, kind] = query.split('/');
  const card =
    fullPool().byCode(query) ??
    fullPool()
      .byTitle(title)
      .find((card) => isPlayerCard(card) && (!kind || [card.sphere, card.type].includes(kind)));
  if (!card) throw new Error(`No player card fits "${query}".`);
  return card;
}

const entries = (counts: Record<string, number>) =>
  Object.entries(counts).map(([query, count]) => ({ id: playerCard(query).id, count }));

export function deckOf({ heroes = ['Aragorn'], contract = '', cards = {}, sideboard = {} }) {
  return {
    name: 'Test',
    heroes: heroes.map((query) => playerCard(query).id),
    contract: contract ? playerCard(`${contract}/contract`).id : null,
    cards: entries(cards),
    sideboard: entries(sideboard),
  };
}

/** `size` cards, one of each of as many ordinary events, as counts by code for `deckOf`. */
export function events(size: number, sphere?: string) {
  const cards = fullPool().cards.filter(
    (card) =>
      card.type === 'event' &&
      card.code &&
      card.pack !== 'Core Set' &&
      !card.fan &&
      !isCampaignCard(card) &&
      copyLimit(card) === 3 &&
      (sphere ? card.sphere === sphere : hasMainSphere(card)),
  );
  return Object.fromEntries(cards.slice(0, size).map((card) => [card.code, 1]));
}
