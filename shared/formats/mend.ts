import type { CardId } from '#shared/cards/card.ts';
import type { CardPool } from '#shared/cards/pool.ts';
import type { DeckEntry, DeckList } from '#shared/decks/deck.ts';
import type { Zone } from './listing.ts';
import { matchLines, type ReadLine } from './match/lines.ts';
import { deckOf } from './reading.ts';
import { identityOf } from './unknown.ts';

function lineOf({ id, count, name = id }: DeckEntry, zone: Zone, pool: CardPool): ReadLine {
  const line = `${count}x ${name}`;
  const card = pool.byId(id);
  if (card) return { line, name, count, zone, card, options: [card] };
  // Past two, a count says nothing more of which card is meant, and a saved one has no limit.
  const mention = { line, name, count: Math.min(count, 2), zone, ...identityOf(id) };
  if (mention.code) mention.name = '';
  const [read] = matchLines([mention], pool);
  return { line, name, zone, options: [], ...read, count, standIn: { id, name } };
}

/** A saved deck as lines, with the cards that it kept as unknown looked for again. */
export function linesOfDeck(deck: DeckList, pool: CardPool): ReadLine[] {
  const single = (id: CardId): DeckEntry => ({ id, count: 1, name: deck.names?.[id] });
  return [
    ...deck.heroes.map((id) => lineOf(single(id), 'heroes', pool)),
    ...(deck.contract ? [lineOf(single(deck.contract), 'deck', pool)] : []),
    ...deck.cards.map((entry) => lineOf(entry, 'deck', pool)),
    ...deck.sideboard.map((entry) => lineOf(entry, 'sideboard', pool)),
  ];
}

/**
 * The deck with those of its unknown cards that can now be found, or nothing if there is none.
 * One that would be a guess stays unknown, since nobody is there to see the guess.
 */
export function mendDeck(deck: DeckList, pool: CardPool): DeckList | undefined {
  const lines = linesOfDeck(deck, pool).map((line) =>
    line.doubt ? { ...line, card: undefined } : line,
  );
  // An .o8d lists its contract with the heroes, and only the catalogue can tell it from them.
  const changes = ({ card, standIn, zone }: ReadLine): boolean =>
    card !== undefined &&
    (standIn !== undefined || (zone === 'heroes' && card.type === 'contract'));
  return lines.some(changes) ? deckOf({ name: deck.name, lines }) : undefined;
}
