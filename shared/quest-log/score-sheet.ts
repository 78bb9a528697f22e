import { z } from 'zod';
import { scoreOf, type Score } from '#shared/game/result.ts';

/** The largest figure that a field of the sheet takes. */
export const MOST_POINTS = 999;
export const ELIMINATED_THREAT = 50;

const points = z.int().min(0).max(MOST_POINTS);

/** What is counted at the table after a win. */
export const scoreSheetSchema = z.strictObject({
  /** A line for each player, or one for them all. `deadHeroes` is their threat cost. */
  lines: z
    .array(
      z.strictObject({
        threat: points,
        deadHeroes: points,
        damage: points,
        eliminated: z.boolean(),
      }),
    )
    .min(1)
    .max(4),
  /** Completed rounds. */
  rounds: points,
  victoryPoints: points,
});
export type ScoreSheet = z.infer<typeof scoreSheetSchema>;
export type ScoreLine = ScoreSheet['lines'][number];

/** A sheet with a line for each player, which keeps what `sheet` already has. */
export function sheetFor(players: number, sheet?: ScoreSheet): ScoreSheet {
  const lines = Array.from(
    { length: players },
    (_, at) => sheet?.lines[at] ?? { threat: 0, deadHeroes: 0, damage: 0, eliminated: false },
  );
  return { rounds: 0, victoryPoints: 0, ...sheet, lines };
}

/** Whether nothing has been counted for any player. */
export function isBlank({ lines }: ScoreSheet): boolean {
  return lines.every((line) => !Object.values(line).some(Boolean));
}

/** An eliminated player counts as threat 50, and has no living hero to carry damage. */
export function scoreOfSheet({ lines, rounds, victoryPoints }: ScoreSheet): Score {
  const sum = (part: (line: ScoreLine) => number): number =>
    lines.reduce((total, line) => total + part(line), 0);
  return scoreOf({
    threat: sum((line) => (line.eliminated ? ELIMINATED_THREAT : line.threat)),
    deadHeroes: sum((line) => line.deadHeroes),
    damage: sum((line) => (line.eliminated ? 0 : line.damage)),
    rounds,
    victoryPoints,
  });
}
