import type { CardId } from '#shared/cards/card.ts';
import type { CardPool } from '#shared/cards/pool.ts';
import type { DeckList } from '#shared/decks/deck.ts';
import type { Mention, Zone } from './listing.ts';
import { matchLines } from './match/lines.ts';
import { deckOf } from './reading.ts';
import { identityOf } from './unknown.ts';

/**
 * Looks again for the cards that a deck kept as unknown. Gives nothing if none is found.
 * A line that would be a guess stays unknown, since nobody is there to see the guess.
 */
export function mendDeck(deck: DeckList, pool: CardPool): DeckList | undefined {
  const single = (
    id: CardId,
    zone: Zone,
  ): { id: CardId; count: number; name?: string; zone: Zone } => ({
    id,
    count: 1,
    name: deck.names?.[id],
    zone,
  });
  const entries = [
    ...deck.heroes.map((id) => single(id, 'heroes')),
    ...(deck.contract ? [single(deck.contract, 'deck')] : []),
    ...deck.cards.map((entry) => ({ ...entry, zone: 'deck' as const })),
    ...deck.sideboard.map((entry) => ({ ...entry, zone: 'sideboard' as const })),
  ];
  let mended = false;
  const lines = entries.map(({ id, count, name = id, zone }) => {
    const mention: Mention = { line: name, count: Math.min(count, 2), zone, ...identityOf(id) };
    const [read] = matchLines([mention], pool);
    const card = read?.doubt ? undefined : read?.card;
    const moved = card && read ? read.zone : zone;
    // An .o8d lists its contract with the heroes, which only the catalogue can tell apart.
    mended ||=
      card !== undefined &&
      (!mention.id || card.type === 'contract') &&
      (card.id !== id || moved !== zone);
    return { line: name, name, count, zone: moved, options: [], card, standIn: { id, name } };
  });
  return mended ? deckOf({ name: deck.name, lines }) : undefined;
}
