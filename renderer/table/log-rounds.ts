import type { LogEntry } from '#shared/game/log.ts';

export interface LogRound {
  /** Absent for the setup. */
  number?: number;
  /** Indexes in the log, of its lines and of the phase headings that have lines. */
  lines: number[];
}

export function roundsOf(log: LogEntry[]): LogRound[] {
  let round: LogRound = { lines: [] };
  const rounds = [round];
  log.forEach(({ key, n }, at) => {
    const next = log[at + 1]?.key;
    if (key === 'log.round') rounds.push((round = { number: n, lines: [] }));
    else if (key !== 'log.phase' || (next !== 'log.phase' && next !== 'log.round'))
      round.lines.push(at);
  });
  return rounds.filter(({ number, lines }) => number !== undefined || lines.length > 0);
}
