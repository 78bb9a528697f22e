// Everything that the table aid remembers.
import { z } from 'zod';
import { GAME_LENGTHS, PLAYERS, WIZARDS } from './players.ts';
import { CHECKERS } from './table/corruption.ts';
import { pointsBy, SOURCES } from './table/final-count.ts';
import { CIRCUMSTANCES, GOLD_RINGS } from './table/rings.ts';
import { DEEP_HOLD_NEIGHBOURS, PLACES, SITE_SETS } from './table/under-deeps.ts';

const ids = z.array(z.string());
const tally = z.object({
  points: z.record(z.enum(SOURCES), z.int()),
  matched: z.int().nonnegative(),
  avatarEliminated: z.boolean(),
});

export const tableSchema = z.object({
  player: z.enum(PLAYERS),
  wizard: z.enum(WIZARDS),
  avatarInPlay: z.boolean(),
  length: z.literal(GAME_LENGTHS),
  cards: z.array(
    z.object({
      id: z.string(),
      conditional: z.boolean().optional(),
      storedAway: z.boolean().optional(),
      withAlatar: z.boolean().optional(),
      points: z.int().optional(),
    }),
  ),
  otherStagePoints: z.int(),
  /** The player's points are those that `cards` does not account for. */
  own: tally,
  opponent: tally,
  company: ids,
  site: z.string().optional(),
  sitesInPlay: ids,
  sitesDiscarded: ids,
  corruption: z.object({
    character: z.enum(CHECKERS),
    points: z.int().nonnegative(),
    support: z.int().nonnegative(),
    besideAvatar: z.boolean(),
    modifier: z.int(),
  }),
  ring: z.object({
    ring: z.enum(GOLD_RINGS),
    circumstances: z.array(z.enum(CIRCUMSTANCES)),
    modifier: z.int(),
  }),
  journey: z.object({
    sites: z.enum(SITE_SETS),
    from: z.enum(PLACES).optional(),
    to: z.enum(PLACES).optional(),
    deepHoldAt: z.enum(DEEP_HOLD_NEIGHBOURS).optional(),
    between: z.int(),
    towards: z.int(),
  }),
});

export type TableState = z.infer<typeof tableSchema>;

const noPoints = { points: pointsBy(() => 0), matched: 0, avatarEliminated: false };

export const NEW_TABLE: TableState = {
  player: 'fallen-wizard',
  wizard: 'Saruman',
  avatarInPlay: false,
  length: 2,
  cards: [],
  otherStagePoints: 0,
  own: noPoints,
  opponent: noPoints,
  company: [],
  sitesInPlay: [],
  sitesDiscarded: [],
  corruption: { character: 'hero', points: 4, support: 0, besideAvatar: false, modifier: 0 },
  ring: { ring: 'TW-306', circumstances: [], modifier: 0 },
  journey: { sites: 'Balrog', between: 0, towards: 0 },
};
