import type { DeckContent } from '#shared/decks/saved.ts';
import type { Row } from './rows.ts';
import { dragnCard } from './tables.ts';

/** The shape of a deck in RingsDB's API. */
export function writeRingsDb({ list, notes, tags }: DeckContent, rows: Row[]): string {
  const heroes: Record<string, number> = {};
  const slots: Record<string, number> = {};
  const sideslots: Record<string, number> = {};
  const others: Row[] = [];
  for (const row of rows) {
    const { code, zone, count } = row;
    const counts = zone === 'sideboard' ? sideslots : slots;
    if (!code || (zone !== 'sideboard' && code in heroes)) {
      others.push(row);
      continue;
    }
    counts[code] = (counts[code] ?? 0) + count;
    if (zone === 'heroes') heroes[code] = count;
  }
  const deck = {
    name: list.name,
    description_md: notes,
    tags: tags.map((tag) => tag.replaceAll(' ', '-')).join(' '),
    heroes,
    slots,
    sideslots,
    ...(others.length > 0 && { mathom_cards: others.map(dragnCard) }),
  };
  return `${JSON.stringify(deck, null, 2)}\n`;
}
