import { z } from 'zod';
import type { Message } from '#shared/messages/message.ts';
import { fold } from '#shared/text/fold.ts';
import {
  HEROIC_ACTIONS,
  keysOf,
  MISSILES,
  MONSTROUS_MOUNTS,
  MOUNTS,
  POWERS,
  RULES,
} from './tables.ts';

export type Range = readonly [least: number, most: number];

export const within = ([least, most]: Range): z.ZodInt => z.int().min(least).max(most);

/** The characteristics, in the order of a printed profile. */
export const STATS = {
  move: [0, 24],
  fight: [1, 10],
  shoot: [2, 6],
  strength: [1, 10],
  defence: [1, 10],
  attacks: [1, 10],
  wounds: [1, 20],
  courage: [1, 10],
  might: [0, 10],
  will: [0, 30],
  fate: [0, 10],
} as const;
export type Stat = keyof typeof STATS;
export const HERO_STATS: Stat[] = ['might', 'will', 'fate'];

export const POINTS: Range = [0, 2000];
export const POWER_RANGE: Range = [0, 48];
export const CASTING_VALUE: Range = [1, 6];
export const LONGEST_LINE = 200;
export const LONGEST_NOTES = 5000;

export const idSchema = z.string().min(1).max(100);
export const lineSchema = z.string().trim().max(LONGEST_LINE);

export const profileSchema = z.object({
  id: idSchema,
  name: lineSchema,
  points: within(POINTS),
  hero: z.boolean(),
  monster: z.boolean(),
  move: within(STATS.move),
  fight: within(STATS.fight),
  shoot: within(STATS.shoot),
  strength: within(STATS.strength),
  defence: within(STATS.defence),
  attacks: within(STATS.attacks),
  wounds: within(STATS.wounds),
  courage: within(STATS.courage),
  might: within(STATS.might),
  will: within(STATS.will),
  fate: within(STATS.fate),
  mount: z.enum(keysOf(MOUNTS)).nullable(),
  missile: z.enum(keysOf(MISSILES)).nullable(),
  /** Besides those that every hero has. */
  actions: z.array(z.enum(keysOf(HEROIC_ACTIONS))),
  rules: z.array(z.enum(RULES)),
  powers: z.array(
    z.object({
      power: z.enum(keysOf(POWERS)),
      range: within(POWER_RANGE),
      cast: within(CASTING_VALUE),
    }),
  ),
  keywords: lineSchema,
  wargear: lineSchema,
  notes: z.string().max(LONGEST_NOTES),
});
export type ModelProfile = z.infer<typeof profileSchema>;

/** A profile as it stands now: its Wounds, Might, Will and Fate are those that it has left. */
export interface Model extends ModelProfile {
  startingWounds?: number;
  mountWounds?: number;
}

/** The Might that a model can spend this turn. */
export const mightOf = ({ might, rules }: Model): number =>
  might + Number(rules.includes('mightyHero'));

export const willOf = ({ will, rules }: Model): number =>
  will + Number(rules.includes('staffOfPower'));

const ridesMonster = ({ mount }: Model): boolean => !!mount && MONSTROUS_MOUNTS.includes(mount);

export const isMonster = (model: Model): boolean => model.monster || ridesMonster(model);

export const chargesMonstrously = (model: Model): boolean =>
  model.rules.includes('monstrousCharge') || ridesMonster(model);

export const canFormShieldwall = ({ rules, mount }: Model): boolean =>
  rules.includes('shieldwall') && !mount;

/** By the field that is at fault. */
export type Problems = Record<string, Message>;

/** What is impossible in a profile whose figures are each in range. */
export function profileProblems(profile: ModelProfile, saved: ModelProfile[]): Problems {
  const problems: Problems = {};
  const name = fold(profile.name);
  if (name === '') problems.name = { key: 'sbg.problem.noName' };
  else if (saved.some((other) => other.id !== profile.id && fold(other.name) === name))
    problems.name = { key: 'sbg.problem.nameTaken', params: { name: profile.name.trim() } };
  const heroic = HERO_STATS.some((stat) => profile[stat] > 0) || profile.actions.length > 0;
  if (heroic && !profile.hero) problems.hero = { key: 'sbg.problem.notHero' };
  if (profile.powers.length > 0 && profile.will === 0 && !profile.rules.includes('staffOfPower'))
    problems.powers = { key: 'sbg.problem.noWill' };
  return problems;
}

/** An ordinary warrior, to start from. */
export function plainWarrior(id: string, name: string): ModelProfile {
  return {
    ...{ id, name, points: 0, hero: false, monster: false },
    ...{ move: 6, fight: 3, shoot: 4, strength: 3, defence: 5, attacks: 1, wounds: 1, courage: 3 },
    ...{ might: 0, will: 0, fate: 0, mount: null, missile: null },
    ...{ actions: [], rules: [], powers: [], keywords: '', wargear: '', notes: '' },
  };
}
