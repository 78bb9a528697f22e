import type { CardId } from '#shared/cards/card.ts';
import type { CardPool, PoolCard } from '#shared/cards/pool.ts';
import type { DeckEntry, DeckList } from '#shared/decks/deck.ts';
import type { Zone } from '../listing.ts';
import { identityOf } from '../unknown.ts';

/** One card of a deck, with all that any format may need to say of it. */
export interface Row {
  id: CardId;
  /** RingsDB's; that of the Messenger of the King hero for an ally among the heroes. */
  code?: string;
  name: string;
  count: number;
  zone: Zone;
  card?: PoolCard;
  isContract: boolean;
  isMessenger: boolean;
}

export function rowsOf(deck: DeckList, pool: CardPool): Row[] {
  const row = ({ id, count, name }: DeckEntry, zone: Zone, isContract = false): Row => {
    const card = pool.byId(id);
    const isMessenger = zone === 'heroes' && card?.type === 'ally';
    const code = card ? card.code : identityOf(id).code;
    return {
      id: card?.id ?? id,
      code: code && isMessenger ? `99${code}` : code,
      name: card?.name ?? name ?? deck.names?.[id] ?? id,
      count,
      zone,
      card,
      isContract,
      isMessenger,
    };
  };
  const sorted = (rows: Row[]): Row[] => rows.sort((a, b) => a.name.localeCompare(b.name, 'en'));
  return [
    ...deck.heroes.map((id) => row({ id, count: 1 }, 'heroes')),
    ...(deck.contract ? [row({ id: deck.contract, count: 1 }, 'deck', true)] : []),
    ...sorted(deck.cards.map((entry) => row(entry, 'deck'))),
    ...sorted(deck.sideboard.map((entry) => row(entry, 'sideboard'))),
  ];
}
