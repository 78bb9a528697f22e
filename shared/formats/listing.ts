import type { CardType } from '#shared/cards/card.ts';

export type SourceFormat = 'text' | 'csv' | 'o8d' | 'ringsdb' | 'dragncards';

export type Zone = 'heroes' | 'deck' | 'sideboard';

/** A line or an element of a file that may name a card, before any card is looked up. */
export interface Mention {
  /** As the file has it, to show to the player. */
  line: string;
  /** Absent when the line gives none; `NaN` when it gives something that is not a number. */
  count?: number;
  id?: string;
  code?: string;
  name?: string;
  /** What stands beside the name: a pack, a sphere, a type, a collector's number. */
  hints: string[];
  /** Absent when the file does not say whether this is a hero or a card of the deck. */
  zone?: Zone;
  /** The type named by the heading above it. */
  heading?: CardType;
  /** Counts the runs of lines between blank lines and headings. */
  block?: number;
}

/** What a deck file says, whatever its format. */
export interface Listing {
  format: SourceFormat;
  name?: string;
  notes?: string;
  tags?: string[];
  mentions: Mention[];
  /** Titles, headings, totals and credits: lines that were understood and hold no card. */
  ignored: string[];
}

export const MAX_COPIES = 99;

/** A count as a file or a spreadsheet writes it: 3, "3", "3x", "x3", "3.0". */
export function readCount(value: unknown): number {
  if (typeof value === 'number') return value;
  if (typeof value !== 'string') return NaN;
  const digits = /^[x×]?\s*(\d+)(?:[.,]0{1,2})?\s*[x×]?$/i.exec(value.trim())?.[1];
  return digits === undefined ? NaN : Number(digits);
}
