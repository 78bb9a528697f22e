import type { CardId } from '#shared/cards/card.ts';
import type { DeckEntry, DeckList } from './deck.ts';

const PARTS = ['heroes', 'contract', 'cards', 'sideboard'] as const;
type Part = (typeof PARTS)[number];

export interface CardChange {
  part: Part;
  id: CardId;
  name?: string;
  from: number;
  to: number;
}

function entriesOf(list: DeckList, part: Part): DeckEntry[] {
  if (part === 'cards' || part === 'sideboard') return list[part];
  const ids = part === 'heroes' ? list.heroes : list.contract ? [list.contract] : [];
  return ids.map((id) => ({ id, count: 1, name: list.names?.[id] }));
}

/** Each card whose count differs. The deck's name and the order of its cards do not matter. */
export function diffDecks(before: DeckList, after: DeckList): CardChange[] {
  return PARTS.flatMap((part) => {
    const changes = new Map<CardId, CardChange>();
    for (const [side, list] of [
      ['from', before],
      ['to', after],
    ] as const) {
      for (const { id, count, name } of entriesOf(list, part)) {
        const change = changes.get(id) ?? { part, id, name, from: 0, to: 0 };
        change[side] += count;
        changes.set(id, change);
      }
    }
    return [...changes.values()].filter(({ from, to }) => from !== to);
  });
}
