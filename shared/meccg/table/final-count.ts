import type { GameLength } from '../players.ts';

export const SOURCES = ['character', 'item', 'faction', 'ally', 'kill', 'miscellaneous'] as const;

export type Source = (typeof SOURCES)[number];
export type Points = Record<Source, number>;

export interface Tally {
  points: Points;
  /** Unique cards in play that the opponent matches from hand. */
  matched: number;
  avatarEliminated: boolean;
}

export interface FinalCount {
  points: Points;
  doubled: Source[];
  /** The source that made over half the total. */
  cut?: Source;
  total: number;
}

const DOUBLES: readonly Source[] = ['character', 'item', 'faction', 'ally'];
const ELIMINATED_AVATAR = 5;

/** The marshalling points and deck exhaustions that let a player call the end. */
export const CALLING: Record<GameLength, { points: number; exhaustions: number }> = {
  1: { points: 20, exhaustions: 0 },
  2: { points: 25, exhaustions: 1 },
  3: { points: 30, exhaustions: 2 },
  4: { points: 40, exhaustions: 3 },
};

export const pointsBy = (value: (source: Source) => number): Points =>
  Object.fromEntries(SOURCES.map((source) => [source, value(source)])) as Points;

const sumOf = (points: Points): number => SOURCES.reduce((sum, source) => sum + points[source], 0);

const penalty = ({ avatarEliminated }: Tally): number => (avatarEliminated ? ELIMINATED_AVATAR : 0);

/** What counts towards calling the end: nothing is doubled or cut yet, but a lost avatar tells. */
export const callingPoints = (own: Tally): number => sumOf(own.points) - penalty(own);

export function finalCount(own: Tally, opponent: Points): FinalCount {
  const doubled = DOUBLES.filter((source) => own.points[source] > 0 && opponent[source] <= 0);
  const points = pointsBy((source) => own.points[source] * (doubled.includes(source) ? 2 : 1));
  const positive = sumOf(pointsBy((source) => Math.max(0, points[source])));
  const cut = SOURCES.find((source) => points[source] > positive / 2);
  if (cut) points[cut] = positive - points[cut];
  const total = sumOf(points) - own.matched - penalty(own);
  return { points, doubled, cut, total };
}
