import type { Snapshot } from '#shared/backups.ts';

type Dated = Pick<Snapshot, 'reason' | 'createdAt'>;

const DAY = 24 * 60 * 60 * 1000;
const LATEST_KEPT = { automatic: 3, 'before-restore': 5, 'before-update': 3 };
/** Only periods with a backup count, so a year away from the game loses none. */
const PERIODS_KEPT = [
  { length: DAY, count: 5 },
  { length: 7 * DAY, count: 3 },
  { length: 30 * DAY, count: 4 },
];

/** Of snapshots listed newest first, those that are no longer worth their room. */
export function outdated<Item extends Dated>(snapshots: readonly Item[]): Item[] {
  const byReason = Map.groupBy(snapshots, ({ reason }) => reason);
  const kept = new Set([...byReason].flatMap(([reason, all]) => all.slice(0, LATEST_KEPT[reason])));
  for (const { length, count } of PERIODS_KEPT) {
    const periods = Map.groupBy(byReason.get('automatic') ?? [], ({ createdAt }) =>
      Math.floor(createdAt / length),
    );
    for (const [last] of [...periods.values()].slice(0, count)) if (last) kept.add(last);
  }
  return snapshots.filter((snapshot) => !kept.has(snapshot));
}
