import { z } from 'zod';
import { SPHERES } from '#shared/cards/card.ts';
import { officialQuest } from '#shared/cards/quests.ts';
import { MODES } from '#shared/game/round.ts';
import type { Localized } from '#shared/messages/language.ts';
import { fold } from '#shared/text/fold.ts';
import { MOST_POINTS, scoreSheetSchema } from './score-sheet.ts';

export const OUTCOMES = ['win', 'loss'] as const;
export const PLAYER_COUNTS = [1, 2, 3, 4] as const;

const name = z.string().trim().min(1);

const heroSchema = z.strictObject({
  name,
  frenchName: z.string().optional(),
  /** Absent for a hero that was typed rather than picked. */
  sphere: z.enum(SPHERES).optional(),
});
export type LoggedHero = z.infer<typeof heroSchema>;

const deckSchema = z.object({
  /** A `DeckChoice`'s key. Absent for a deck that is only named. */
  key: z.string().optional(),
  /** As it was when the game was played. */
  name: z.strictObject({ en: name, fr: name }),
  /** The id of a saved deck's version. A draft without one takes the deck's present cards. */
  version: z.int().positive().optional(),
  size: z.int().min(0).optional(),
});
export type LoggedDeck = z.infer<typeof deckSchema> & { versionNumber?: number };

const seatSchema = z.strictObject({
  /** May be empty. */
  player: z.string().trim(),
  deck: deckSchema.optional(),
  heroes: z.array(heroSchema),
});

/** All that the player can say of a game. */
export const draftSchema = z.strictObject({
  /** The day at the table, which no change of time zone moves. */
  date: z.iso.date(),
  /** An official quest's key or title, or any other name. */
  quest: name,
  mode: z.enum(MODES),
  outcome: z.enum(OUTCOMES),
  seats: z.array(seatSchema).min(1).max(4),
  /** The round in which the game ended. */
  round: z
    .int()
    .min(0)
    .max(MOST_POINTS + 1)
    .optional(),
  /** Worked out from `sheet` if there is one. A loss has neither. */
  score: z.int().optional(),
  sheet: scoreSheetSchema.optional(),
  notes: z.string().trim(),
});
export type Draft = z.infer<typeof draftSchema>;

export interface LoggedSeat extends z.infer<typeof seatSchema> {
  deck?: LoggedDeck;
}

export interface Entry extends Draft {
  id: number;
  seats: LoggedSeat[];
  source: 'app' | 'tabletop';
  assisted: boolean;
  rewound: boolean;
  /** The saved game, for as long as it is kept. */
  game?: number;
}

export function questName(quest: string): Localized {
  return officialQuest(quest)?.name ?? { en: quest, fr: quest };
}

// What filters and win rates go by. The keys are stored, and blind to case and accents.
export const questKey = (quest: string): string =>
  officialQuest(quest)?.key ?? `named:${fold(quest)}`;
export const deckKey = ({ key, name }: LoggedDeck): string => key ?? `named:${fold(name.en)}`;
/** Whether the key is that of a quest or a deck which the app knows by name alone. */
export const isNamedKey = (key: string): boolean => key.startsWith('named:');
export const heroKey = ({ name, sphere }: LoggedHero): string => `${fold(name)}:${sphere ?? ''}`;
export const playerKey = (player: string): string => fold(player);

export function loggedHero({ name, frenchName, sphere }: LoggedHero): LoggedHero {
  return { name, frenchName, sphere };
}

/** By this computer's calendar. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
