import type { Message } from './messages/message.ts';

/** What a player would count of their data, in the order it is shown. */
export const HOLDINGS = [
  'decks',
  'versions',
  'packs',
  'games',
  'playtests',
  'loggedQuests',
  'campaigns',
  'meccgDecks',
  'sbgProfiles',
  'sbgForces',
  'sbgBattles',
] as const;
export type Holding = (typeof HOLDINGS)[number];
export type Counts = Record<Holding, number>;

export interface BackupFacts {
  /** Milliseconds since 1970. */
  createdAt: number;
  counts: Counts;
}

export const SNAPSHOT_REASONS = ['automatic', 'before-update', 'before-restore'] as const;
export type SnapshotReason = (typeof SNAPSHOT_REASONS)[number];

/** A backup that Mathom made by itself, in the profile's `backups` folder. */
export interface Snapshot extends BackupFacts {
  name: string;
  reason: SnapshotReason;
  bytes: number;
}

/** What a restore would do. */
export interface RestorePreview extends BackupFacts {
  /** Absent if the present data is damaged. */
  now?: Counts;
}

export interface BackupsOverview {
  now?: Counts;
  /** The newest first. */
  snapshots: Snapshot[];
  folder: string;
  /** Why the last automatic backup could not be made. */
  failure?: Message;
}

/** A message for each kind that there is any of, such as "3 decks". */
export function countMessages(counts: Counts): Message[] {
  return HOLDINGS.filter((kind) => counts[kind] > 0).map((kind) => ({
    key: `backups.count.${kind}`,
    params: { count: counts[kind] },
  }));
}
