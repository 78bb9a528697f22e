import { z } from 'zod';
import { idSchema, lineSchema, POINTS, within, type ModelProfile, type Range } from './profile.ts';

export const MODEL_COUNT: Range = [1, 200];
/** 0 is no limit. */
export const POINTS_LIMIT: Range = [0, 20000];

const entrySchema = z.object({
  profile: idSchema,
  count: within(MODEL_COUNT),
  /** What was bought for each model, and its cost. */
  options: lineSchema,
  extraPoints: within(POINTS),
});

export const forceSchema = z.object({
  id: idSchema,
  name: lineSchema,
  limit: within(POINTS_LIMIT),
  entries: z.array(entrySchema),
});
export type Force = z.infer<typeof forceSchema>;

interface ForceLine {
  entry: Force['entries'][number];
  profile: ModelProfile;
  points: number;
}

export const sum = (values: number[]): number => values.reduce((total, each) => total + each, 0);

export function linesOf(force: Force, profiles: ModelProfile[]): ForceLine[] {
  return force.entries.flatMap((entry) => {
    const profile = profiles.find(({ id }) => id === entry.profile);
    if (!profile) return [];
    return [{ entry, profile, points: entry.count * (profile.points + entry.extraPoints) }];
  });
}

export function totalsOf(
  force: Force,
  profiles: ModelProfile[],
): { points: number; models: number; might: number } {
  const lines = linesOf(force, profiles);
  return {
    points: sum(lines.map(({ points }) => points)),
    models: sum(lines.map(({ entry }) => entry.count)),
    might: sum(lines.map(({ entry, profile }) => entry.count * profile.might)),
  };
}
