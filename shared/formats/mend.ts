import type { CardId } from '#shared/cards/card.ts';
import type { CardPool } from '#shared/cards/pool.ts';
import type { DeckEntry, DeckList } from '#shared/decks/deck.ts';
import type { Zone } from './listing.ts';
import { matchLines, type ReadLine } from './match/lines.ts';
import { deckOf } from './reading.ts';
import { identityOf } from './unknown.ts';

type Placed = DeckEntry & { zone: Zone };

/** The entry as a line, read again if it was kept as unknown and can now be found for certain. */
function found({ id, count, name = id, zone }: Placed, pool: CardPool): ReadLine | undefined {
  const identity = identityOf(id);
  // An .o8d lists its contract with the heroes, and only the catalogue can tell it from them.
  const isContract = zone === 'heroes' && pool.byId(id)?.type === 'contract';
  if (identity.id && !isContract) return undefined;
  const [read] = matchLines([{ line: name, count: Math.min(count, 2), zone, ...identity }], pool);
  return read?.card && !read.doubt ? { ...read, count } : undefined;
}

/**
 * Looks again for the cards that a deck kept as unknown. Gives nothing if none is found.
 * One that would be a guess stays unknown, since nobody is there to see the guess.
 */
export function mendDeck(deck: DeckList, pool: CardPool): DeckList | undefined {
  const single = (id: CardId, zone: Zone): Placed => ({
    id,
    count: 1,
    name: deck.names?.[id],
    zone,
  });
  const entries: Placed[] = [
    ...deck.heroes.map((id) => single(id, 'heroes')),
    ...(deck.contract ? [single(deck.contract, 'deck')] : []),
    ...deck.cards.map((entry) => ({ ...entry, zone: 'deck' as const })),
    ...deck.sideboard.map((entry) => ({ ...entry, zone: 'sideboard' as const })),
  ];
  const mended = entries.map((entry) => found(entry, pool));
  if (!mended.some(Boolean)) return undefined;
  const lines = entries.map(
    ({ id, name = id, count, zone }, at) =>
      mended[at] ?? { card: pool.byId(id), standIn: { id, name }, count, zone },
  );
  return deckOf({ name: deck.name, lines });
}
