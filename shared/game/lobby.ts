import type { Card } from '#shared/cards/card.ts';
import type { Localized } from '#shared/messages/language.ts';
import type { GameResult } from './result.ts';
import type { Mode } from './round.ts';

export interface QuestChoice {
  key: string;
  name: Localized;
  /** One sentence on what the players must do. */
  summary: Localized;
  pack: string;
  /** The publisher's rating, from 1 to 10. */
  difficulty?: number;
  modes: Mode[];
}

export interface DeckChoice {
  key: string;
  name: Localized;
  heroes: Card[];
  size: number;
  startingThreat: number;
}

export interface GameSummary {
  id: number;
  quest: Localized;
  mode: Mode;
  decks: Localized[];
  round: number;
  result: GameResult | null;
  /** Milliseconds since 1970. */
  playedAt: number;
}
