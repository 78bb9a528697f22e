import type { ReadLine } from '#shared/formats/match/lines.ts';
import { statusOf, type LineStatus } from '#shared/formats/status.ts';

export type Fix = Partial<Pick<ReadLine, 'card' | 'standIn' | 'count' | 'zone'>>;

/** The player's fixes, by the key of their line. */
export type Fixes = Readonly<Record<string, Fix>>;

export interface FixedLine extends ReadLine {
  /** Stays the same while other lines of the text are edited. */
  key: string;
  /** As it was read, before the player's fix. */
  read: ReadLine;
  status?: LineStatus | 'chosen';
}

export function withFix(fixes: Fixes, key: string, fix: Fix): Fixes {
  return { ...fixes, [key]: { ...fixes[key], ...fix } };
}

export function applyFixes(lines: readonly ReadLine[], fixes: Fixes): FixedLine[] {
  const seen = new Map<string, number>();
  return lines.map((read) => {
    const repeat = seen.get(read.line) ?? 0;
    seen.set(read.line, repeat + 1);
    const key = `${repeat} ${read.line}`;
    const fix = fixes[key];
    return { ...read, ...fix, key, read, status: fix ? 'chosen' : statusOf(read) };
  });
}
