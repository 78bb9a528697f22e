/** Every interval is at 95%. */
export type Interval = [low: number, high: number];

const Z = 1.959964;

export const share = (part: number, whole: number): number => (whole > 0 ? part / whole : 0);

export const excludesZero = ([low, high]: Interval): boolean => low > 0 || high < 0;

/** Wilson's interval, which stays sound near 0 and 1. */
export function rateInterval(wins: number, games: number): Interval {
  if (games === 0) return [0, 1];
  const centre = wins + (Z * Z) / 2;
  const spread = Z * Math.sqrt((wins * (games - wins)) / games + (Z * Z) / 4);
  return [
    wins === 0 ? 0 : (centre - spread) / (games + Z * Z),
    wins === games ? 1 : (centre + spread) / (games + Z * Z),
  ];
}

export interface Rate {
  games: number;
  wins: number;
  /** From 0 to 1. */
  winRate: number;
  interval: Interval;
}

export function rateOf(wins: number, games: number): Rate {
  return { games, wins, winRate: share(wins, games), interval: rateInterval(wins, games) };
}

/** Of `a` less `b`, measured on different games: Newcombe's interval, built on Wilson's. */
export function differenceInterval(a: Rate, b: Rate): Interval {
  const difference = a.winRate - b.winRate;
  return [
    difference - Math.hypot(a.winRate - a.interval[0], b.interval[1] - b.winRate),
    difference + Math.hypot(a.interval[1] - a.winRate, b.winRate - b.interval[0]),
  ];
}

/** Of the gain in win rate over the same seeds: Bonett and Price's adjusted Wald interval. */
export function pairedInterval(gained: number, lost: number, games: number): Interval {
  const [up, down] = [(gained + 1) / (games + 2), (lost + 1) / (games + 2)];
  const spread = Z * Math.sqrt((up + down - (up - down) ** 2) / (games + 2));
  return [Math.max(-1, up - down - spread), Math.min(1, up - down + spread)];
}

/** By the normal approximation, which needs a few dozen values. */
export function meanInterval(sum: number, sumOfSquares: number, count: number): Interval {
  const mean = sum / count;
  const variance = Math.max(0, sumOfSquares - sum * mean) / (count - 1);
  const spread = Z * Math.sqrt(variance / count);
  return [mean - spread, mean + spread];
}
