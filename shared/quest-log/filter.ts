import type { Sphere } from '#shared/cards/card.ts';
import type { Mode } from '#shared/game/round.ts';
import type { Localized } from '#shared/messages/language.ts';
import type { Entry } from './entry.ts';

export const SOURCES = ['tabletop', 'app', 'unaided'] as const;

/** What win rates can be shown by. Each is also a filter, on the key of one of its rates. */
export const SUBJECTS = ['deck', 'version', 'hero', 'quest', 'player'] as const;
export type Subject = (typeof SUBJECTS)[number];

export type { Filter } from './schemas.ts';

export const PAGE_SIZE = 40;

export interface Found {
  /** The latest first. */
  ids: number[];
  wins: number;
  /** The first page of them. */
  entries: Entry[];
}

export interface Tally {
  games: number;
  wins: number;
  /** The lowest score. */
  best: number | null;
}

export interface WinRate extends Tally {
  key: string;
  /** As its latest entry has it. */
  name: Localized;
  sphere?: Sphere;
  versionNumber?: number;
}

export interface QuestTally extends Tally {
  quest: string;
  mode: Mode;
}
