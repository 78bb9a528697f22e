import type { Alignment } from '../card.ts';
import type { Section } from '../deck.ts';

export type DeckFormat = 'gccg' | 'online' | 'netmeccg' | 'json' | 'text';

/** A line that seems to name a card, before the database is asked. */
export interface Mention {
  /** From 1. JSON has none. */
  number?: number;
  line: string;
  section: Section;
  /** Undefined where the line gives none. */
  count?: number;
  name: string;
  id?: string;
  alignment?: Alignment;
  set?: string;
  /** Something after the name was dropped. */
  trimmed?: boolean;
}

export interface Listing {
  format: DeckFormat;
  name?: string;
  notes: string;
  mentions: Mention[];
}
