import type { Card, CardId } from '#shared/cards/card.ts';
import type { CardLookup, DeckEntry, DeckList, Zone } from './deck.ts';

function countIn(list: DeckList, zone: Zone, id: CardId): number {
  return list[zone].find((entry) => entry.id === id)?.count ?? 0;
}

/** Works by id alone, so that a card which the catalogue does not know can be changed too. */
export function setCount(
  list: DeckList,
  zone: Zone,
  card: Omit<DeckEntry, 'count'>,
  count: number,
): DeckList {
  const entries = list[zone].some((entry) => entry.id === card.id)
    ? list[zone].map((entry) => (entry.id === card.id ? { ...entry, count } : entry))
    : [...list[zone], { id: card.id, name: card.name, count }];
  return { ...list, [zone]: entries.filter((entry) => entry.count > 0) };
}

/** Moves one copy to the other zone. */
export function moveCopy(list: DeckList, from: Zone, card: Omit<DeckEntry, 'count'>): DeckList {
  const to = from === 'cards' ? 'sideboard' : 'cards';
  const held = countIn(list, from, card.id);
  if (held === 0) return list;
  return setCount(setCount(list, from, card, held - 1), to, card, countIn(list, to, card.id) + 1);
}

export function setHero(list: DeckList, id: CardId, isChosen: boolean): DeckList {
  if (isChosen && list.heroes.includes(id)) return list;
  return {
    ...list,
    heroes: isChosen ? [...list.heroes, id] : list.heroes.filter((is) => is !== id),
  };
}

/** The copies of a card in its own place: a hero's is among the heroes, and so on. */
export function copiesChosen(list: DeckList, zone: Zone, card: Card): number {
  if (zone === 'cards' && card.type === 'hero') return Number(list.heroes.includes(card.id));
  if (zone === 'cards' && card.type === 'contract') return Number(list.contract === card.id);
  return countIn(list, zone, card.id);
}

/** Sets what `copiesChosen` reads. A new contract replaces the old. */
export function chooseCopies(list: DeckList, zone: Zone, card: Card, count: number): DeckList {
  if (zone === 'cards' && card.type === 'hero') return setHero(list, card.id, count > 0);
  if (zone === 'cards' && card.type === 'contract') {
    if (count > 0) return { ...list, contract: card.id };
    return list.contract === card.id ? { ...list, contract: null } : list;
  }
  return setCount(list, zone, card, count);
}

/**
 * The list as it is stored: one entry a card, under its original's id, and with every name, so
 * that the deck still reads if a later catalogue lacks one of its cards.
 */
export function tidyList(list: DeckList, cards: CardLookup): DeckList {
  const names: Record<CardId, string> = {};
  const named = (id: CardId): CardId => {
    const card = cards.byId(id);
    const name = card?.name ?? list.names?.[id];
    if (name) names[card?.id ?? id] = name;
    return card?.id ?? id;
  };
  const merged = (entries: DeckEntry[]): DeckEntry[] => {
    const byId = new Map<CardId, DeckEntry>();
    for (const entry of entries) {
      const { id, name } = cards.byId(entry.id) ?? entry;
      const count = entry.count + (byId.get(id)?.count ?? 0);
      if (count > 0) byId.set(id, { id, count, ...(name && { name }) });
    }
    return [...byId.values()];
  };
  return {
    name: list.name.trim(),
    heroes: list.heroes.map(named),
    contract: list.contract && named(list.contract),
    cards: merged(list.cards),
    sideboard: merged(list.sideboard),
    names,
  };
}

/** Takes one copy out of a zone, to be a hero or the contract. */
export function promote(list: DeckList, from: Zone, card: Card): DeckList {
  const rest = setCount(list, from, card, countIn(list, from, card.id) - 1);
  if (card.type !== 'contract') return setHero(rest, card.id, true);
  const swapped = rest.contract
    ? setCount(rest, from, { id: rest.contract }, countIn(rest, from, rest.contract) + 1)
    : rest;
  return { ...swapped, contract: card.id };
}
