import { excludesZero, meanInterval, pairedInterval, share, type Interval } from './statistics.ts';
import type { Pairing } from './tally.ts';

const FEWEST_SCORES = 30;

/** Which is better, or `noise` if these games cannot tell. */
export type Verdict = 'first' | 'second' | 'noise';

/** The second's figure less the first's. */
interface Difference {
  games: number;
  difference: number;
  interval: Interval;
  verdict: Verdict;
}

export interface Comparison {
  winRate: Difference;
  /** On the seeds that both won, if those are enough. It tells apart two decks that nearly always win. */
  score?: Difference;
}

function differenceOf(games: number, sum: number, interval: Interval, better: 1 | -1): Difference {
  const winner = sum * better > 0 ? 'second' : 'first';
  const verdict = excludesZero(interval) ? winner : 'noise';
  return { games, difference: share(sum, games), interval, verdict };
}

export function comparisonOf(pairing: Pairing): Comparison {
  const { bothWon, onlyFirst, onlySecond, neither, scoreGap, scoreGapSquared } = pairing;
  const games = bothWon + onlyFirst + onlySecond + neither;
  const interval = pairedInterval(onlySecond, onlyFirst, games);
  return {
    winRate: differenceOf(games, onlySecond - onlyFirst, interval, 1),
    ...(bothWon >= FEWEST_SCORES && {
      score: differenceOf(bothWon, scoreGap, meanInterval(scoreGap, scoreGapSquared, bothWon), -1),
    }),
  };
}
