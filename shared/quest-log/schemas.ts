// What the window may send. The window imports only the types, which keeps the log quick to open.
import { z } from 'zod';
import { SPHERES } from '#shared/cards/card.ts';
import { MODES } from '#shared/game/round.ts';
import { OUTCOMES } from './entry.ts';
import { SOURCES } from './filter.ts';
import { MOST_POINTS, scoreSheetSchema } from './score-sheet.ts';

const outcome = z.enum(OUTCOMES);
const name = z.string().trim().min(1);

const heroSchema = z.strictObject({
  name,
  frenchName: z.string().optional(),
  /** Absent for a hero that was typed rather than picked. */
  sphere: z.enum(SPHERES).optional(),
});

const deckSchema = z.object({
  /** A `DeckChoice`'s key. Absent for a deck that is only named. */
  key: z.string().optional(),
  /** As it was when the game was played. */
  name: z.strictObject({ en: name, fr: name }),
  /** The id of a saved deck's version. A draft without one takes the deck's present cards. */
  version: z.int().positive().optional(),
  size: z.int().min(0).optional(),
});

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
  outcome,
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

export const filterSchema = z
  .strictObject({
    quest: z.string(),
    deck: z.string(),
    version: z.string(),
    hero: z.string(),
    player: z.string(),
    players: z.int(),
    mode: z.enum(MODES),
    outcome,
    /** `unaided` is a game in the app that was neither assisted nor rewound. */
    source: z.enum(SOURCES),
    from: z.string(),
    to: z.string(),
  })
  .partial();
export type Filter = z.infer<typeof filterSchema>;
