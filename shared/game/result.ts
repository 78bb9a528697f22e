/** The parts of a winning score. Lower is better. */
export interface Score {
  threat: number;
  deadHeroes: number;
  damage: number;
  /** Completed rounds, at 10 points each. */
  rounds: number;
  victoryPoints: number;
  total: number;
}

export const POINTS_PER_ROUND = 10;

export function scoreOf(parts: Omit<Score, 'total'>): Score {
  const { threat, deadHeroes, damage, rounds, victoryPoints } = parts;
  return {
    ...parts,
    total: threat + deadHeroes + damage + POINTS_PER_ROUND * rounds - victoryPoints,
  };
}

export type LossReason = 'threat' | 'heroes' | 'scenario' | 'conceded';

export type GameResult = (
  { outcome: 'win'; score: Score } | { outcome: 'loss'; reason: LossReason }
) & {
  /** Some card had no script, or a hand tool was used. */
  assisted?: true;
};
