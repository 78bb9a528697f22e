// A battle is its two armies and the list of what happened; the table is worked out from those.
import { z } from 'zod';
import { linesOf, MODEL_COUNT, sum, type Force } from './force.ts';
import {
  idSchema,
  profileSchema,
  STATS,
  within,
  type Model,
  type ModelProfile,
} from './profile.ts';
import { bySide, MOUNTS, PHASES, SIDES, type Phase, type Side } from './tables.ts';

/** `models` and `mounts` count those still on the table. */
const COUNTERS = ['models', 'mounts', 'wounds', 'might', 'will', 'fate', 'mountWounds'] as const;
export type Counter = (typeof COUNTERS)[number];
export type Counters = Record<Counter, number>;

/** A hero or a model of several Wounds stands alone; other warriors are counted together. */
const unitSchema = z.object({
  name: z.string(),
  count: within(MODEL_COUNT),
  profile: profileSchema,
});
export type Unit = z.infer<typeof unitSchema>;

const armySchema = z.object({ name: z.string(), units: z.array(unitSchema).min(1) });
export type Army = z.infer<typeof armySchema>;

const side = z.enum(SIDES);
const moveSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('phase'), phase: z.enum(PHASES) }),
  z.object({ type: z.literal('turn') }),
  z.object({
    type: z.literal('priority'),
    side,
    dice: z.record(side, within([1, 6])).optional(),
  }),
  z.object({
    type: z.literal('count'),
    side,
    unit: z.int().min(0),
    counter: z.enum(COUNTERS),
    to: z.int().min(0),
  }),
]);
export type Move = z.infer<typeof moveSchema>;

export const battleSchema = z.object({
  id: idSchema,
  startedAt: z.int(),
  armies: z.record(side, armySchema),
  moves: z.array(moveSchema),
  /** How many of the moves stand. The rest were undone, and can be redone. */
  played: z.int().min(0),
});
export type Battle = z.infer<typeof battleSchema>;

export interface Table {
  turn: number;
  phase: Phase;
  priority?: Side;
  /** Who had priority when the last turn ended, which settles a tie. */
  lastPriority?: Side;
  /** As it stood when the turn began. */
  broken: Record<Side, boolean>;
  units: Record<Side, { unit: Unit; left: Counters }[]>;
}

/** The profile id of the models of an army that has no list. */
export const UNLISTED = 'unlisted';

export const standsAlone = ({ hero, wounds }: ModelProfile): boolean => hero || wounds > 1;

export function armyOf(force: Force, profiles: ModelProfile[]): Army {
  const units = linesOf(force, profiles).flatMap(({ entry: { count, options }, profile }) => {
    const name = options ? `${profile.name} (${options})` : profile.name;
    if (count === 1 || !standsAlone(profile)) return [{ name, count, profile }];
    return Array.from({ length: count }, (_, at) => ({
      name: `${name} ${at + 1}`,
      count: 1,
      profile,
    }));
  });
  return { name: force.name, units };
}

function startingCounters({ count, profile }: Unit): Counters {
  const { wounds, might, will, fate, mount } = profile;
  const mounted = mount ? { mounts: count, mountWounds: MOUNTS[mount].wounds } : undefined;
  return { models: count, wounds, might, will, fate, mounts: 0, mountWounds: 0, ...mounted };
}

/** Powers and challenges can lift Might, Will and Fate above where they began. */
export function ceilingOf(unit: Unit, counter: Counter): number {
  if (counter === 'might' || counter === 'will' || counter === 'fate') return STATS[counter][1];
  return startingCounters(unit)[counter];
}

export const modelsLeft = (left: Counters): number => (left.wounds > 0 ? left.models : 0);

export function mountsLeft({ profile }: Unit, left: Counters): number {
  if (!profile.mount || left.mountWounds === 0) return 0;
  // A hero that flees takes its mount, and a mount that cannot fight never stays without a rider.
  if (standsAlone(profile) && left.models === 0) return 0;
  return MOUNTS[profile.mount].attacks > 0 ? left.mounts : Math.min(left.mounts, modelsLeft(left));
}

/** It takes a rider and a mount, of any two models, to make one loss. */
export const countLosses = (onFoot: number, riders: number, mounts: number): number =>
  onFoot + Math.min(riders, mounts);

export const breakPoint = (startingModels: number): number => startingModels / 2;

export const isBroken = (startingModels: number, casualties: number): boolean =>
  casualties > breakPoint(startingModels);

export function lossesOf(units: Table['units'][Side]): { starting: number; casualties: number } {
  const cavalry = units.filter(({ unit }) => unit.profile.mount);
  const lost = (some: typeof units): number =>
    sum(some.map(({ unit, left }) => unit.count - modelsLeft(left)));
  const mounts = sum(cavalry.map(({ unit, left }) => unit.count - mountsLeft(unit, left)));
  return {
    starting: sum(units.map(({ unit }) => unit.count)),
    casualties: countLosses(lost(units) - lost(cavalry), lost(cavalry), mounts),
  };
}

function apply(table: Table, move: Move): void {
  if (move.type === 'phase') table.phase = move.phase;
  else if (move.type === 'priority') table.priority = move.side;
  else if (move.type === 'count') {
    const counted = table.units[move.side][move.unit];
    if (counted)
      counted.left[move.counter] = Math.min(move.to, ceilingOf(counted.unit, move.counter));
  } else {
    table.turn++;
    table.phase = 'priority';
    table.lastPriority = table.priority ?? table.lastPriority;
    table.priority = undefined;
    table.broken = bySide((side) => {
      const { starting, casualties } = lossesOf(table.units[side]);
      return isBroken(starting, casualties);
    });
  }
}

export function tableOf({ armies, moves, played }: Battle): Table {
  const table: Table = {
    turn: 1,
    phase: 'priority',
    broken: bySide(() => false),
    units: bySide((side) =>
      armies[side].units.map((unit) => ({ unit, left: startingCounters(unit) })),
    ),
  };
  for (const move of moves.slice(0, played)) apply(table, move);
  return table;
}

/** A new move forgets what was undone. */
export function withMove(battle: Battle, move: Move): Battle {
  const moves = [...battle.moves.slice(0, battle.played), move];
  return { ...battle, moves, played: moves.length };
}

/** A unit with what it has left, for the odds. */
export function modelOf(unit: Unit, left: Counters): Model {
  const { wounds, might, will, fate, mountWounds } = left;
  const { profile, name } = unit;
  const mount = mountsLeft(unit, left) > 0 ? profile.mount : null;
  const startingWounds = profile.wounds;
  return { ...profile, name, wounds, might, will, fate, mount, mountWounds, startingWounds };
}
