import { passes, times, type Dice, type Step } from '../dice/dice.ts';
import type { Fact, Trial } from '../dice/odds.ts';
import { mightOf, type Model, type Problems } from '../profile.ts';
import { STRUCTURES, type Obstacle, type Structure } from '../tables.ts';
import { nerveOf, testCourage, type Nerve } from './courage.ts';
import {
  bodyOf,
  harmFacts,
  healthOf,
  knockDown,
  suffer,
  takeHits,
  type Body,
  type Health,
} from './harm.ts';
import { scoresPast } from './shooting.ts';
import { onDie, passAll, type Test } from './test.ts';
import { tryToWound } from './wound.ts';

/** The score on the Scatter table that lands the shot on its target. */
export const SCATTERS = { opponentDiverts: 6, noOtherTarget: 2, none: 0 };
type Scatter = keyof typeof SCATTERS;

/** A model, or something built. */
type Target = Body & { built?: boolean; startingWounds?: number };

function damageFacts(target: Target, health: Health): Fact[] {
  if (!target.built) return harmFacts(target, health);
  return [
    { what: 'destroyed', value: health.wounds === 0 },
    { what: 'woundsLost', who: target.name, value: target.wounds - health.wounds },
  ];
}

interface EngineShot {
  who?: string;
  shoot: number;
  strength: number;
  scatter: Scatter;
  might?: number;
  inTheWay?: number[];
  troll?: boolean;
  flaming?: boolean;
  target: Target;
}

export function fireEngine(shot: EngineShot): Trial {
  const { who, strength, scatter, target, inTheWay = [] } = shot;
  const siegeTarget = scatter === 'none';
  const again = shot.troll ? 'failed' : undefined;
  const tests: Test[] = [{ purpose: 'hit', who, needs: shot.shoot, reroll: again }];
  if (!siegeTarget)
    tests.push({ purpose: 'scatter', who, needs: SCATTERS[scatter], reroll: again });
  const obstacles = inTheWay.map<Test>((needs) => ({ purpose: 'inTheWay', who, needs }));
  const { startingWounds = target.wounds } = target;
  const huge = target.defence === 10 || startingWounds >= 10;
  const damage = siegeTarget ? 1 : huge ? Math.ceil(startingWounds / 2) : target.wounds;
  const blow = { who, strength, reroll: siegeTarget && shot.flaming ? 'ones' : undefined } as const;

  return (dice) => {
    const aim = passAll(dice, tests, shot.might ?? 0);
    // The crew's Might does not reach the In The Way tests.
    const hits = aim.passed && passAll(dice, obstacles, 0).passed;
    const wounds = hits && tryToWound(dice, blow, target, aim.might).wounds;
    let health = healthOf(target);
    if (wounds) health = suffer(dice, target, health, damage);
    if (hits && !siegeTarget && !target.built) health = knockDown(dice, target, health);
    // Whatever the roll for the mount, the rider has lost it.
    if (hits && !siegeTarget) health = { ...health, mount: 0 };
    return [
      { what: 'hits', value: hits },
      { what: 'atLeastOneWound', value: wounds },
      ...damageFacts(target, health),
    ];
  };
}

export function swingRam(strongest: number, carriers: number, target: Target): Trial {
  const strength = strongest + carriers - 1;
  const reroll = strength > 10 ? 'failed' : undefined;
  return (dice) => {
    const { wounds } = tryToWound(dice, { strength: Math.min(10, strength), reroll }, target);
    const health = wounds ? suffer(dice, target, healthOf(target)) : healthOf(target);
    return [{ what: 'atLeastOneWound', value: wounds }, ...damageFacts(target, health)];
  };
}

/** The monsters are counted apart from the other models. */
interface Ladder {
  defenders: number;
  climbers: number;
  monstersPushing: number;
  monstersClimbing: number;
}

export function pushLadder(ladder: Ladder): Trial {
  const { defenders, climbers, monstersPushing, monstersClimbing } = ladder;
  const helpers = monstersPushing > 0 ? defenders : defenders - 1;
  const modifier = helpers - climbers + 3 * (monstersPushing - monstersClimbing);
  const what = { purpose: 'ladder', needs: Math.max(1, 4 - modifier) } as const;
  return (dice) => [{ what: 'ladderFalls', value: onDie(dice.d6(what) + modifier) >= 4 }];
}

export function lightCharge(bearer: Nerve, torch: boolean, target: Target): Trial {
  function blast(dice: Dice): number {
    if (!testCourage(dice, bearer).passed) return 0;
    if (!torch && !passes(dice, { purpose: 'fuse', who: bearer.who, needs: 6 })) return 0;
    const result = dice.d6({ purpose: 'detonation', needs: 2 });
    if (result === 1) return 0;
    const wounds = dice.d6({ purpose: 'damage' });
    return result === 6 ? wounds + dice.d6({ purpose: 'damage' }) : wounds;
  }
  // Fate saves these Wounds one at a time.
  const wound: Step<Health> = (dice, health) => suffer(dice, target, health);
  return (dice) => {
    const wounds = dice.part(blast);
    const start = healthOf(target);
    const health =
      wounds > 0 && !target.fate
        ? suffer(dice, target, start, wounds)
        : dice.through(start, times(wounds, wound));
    const mount = Math.max(0, health.mount - wounds);
    return [{ what: 'explodes', value: wounds > 0 }, ...damageFacts(target, { ...health, mount })];
  };
}

const DROPPED = { rocks: { strength: 6, offLadder: 4 }, water: { strength: 8, offLadder: 3 } };

function drop(what: keyof typeof DROPPED, target: Target, onLadder: boolean): Trial {
  const { strength, offLadder } = DROPPED[what];
  return (dice) => {
    const hits = passes(dice, { purpose: 'hit', needs: 4 });
    const health = takeHits(dice, target, healthOf(target), hits ? [strength] : []);
    const shaken = hits && onLadder && health.wounds > 0;
    const falls = shaken && passes(dice, { purpose: 'offLadder', needs: offLadder });
    const facts: Fact[] = [{ what: 'hits', value: hits }, ...damageFacts(target, health)];
    return onLadder ? [...facts, { what: 'falls', value: falls }] : facts;
  };
}

export const SIEGE_WEAPONS = ['engine', 'ram', 'ladder', 'charge', 'rocks', 'water'] as const;

export interface Siege extends Ladder {
  weapon: (typeof SIEGE_WEAPONS)[number];
  /** Whoever aims the engine, lights the charge or is the strongest on the ram. */
  crew: Model;
  /** With none, the target is the model. */
  structure: Structure | null;
  target: Model;
  strength: number;
  scatter: Scatter;
  obstacles: Record<Obstacle, number>;
  untrained: boolean;
  troll: boolean;
  flaming: boolean;
  carriers: number;
  torch: boolean;
  onLadder: boolean;
}

/** `structureName` is in the player's language. */
export function siegeTrial(siege: Siege, structureName: string): Trial {
  const { weapon, crew, structure, strength, troll, flaming } = siege;
  const model = { ...bodyOf(siege.target), startingWounds: siege.target.startingWounds };
  const built = structure && { ...STRUCTURES[structure], name: structureName, built: true };
  const target = built ?? model;
  switch (weapon) {
    case 'engine':
      return fireEngine({
        ...{ who: crew.name, might: mightOf(crew), strength, troll, flaming, target },
        shoot: siege.untrained ? 6 : crew.shoot,
        scatter: built?.siegeTarget ? 'none' : siege.scatter,
        inTheWay: scoresPast(siege.obstacles),
      });
    case 'ram':
      return swingRam(crew.strength, siege.carriers, target);
    case 'ladder':
      return pushLadder(siege);
    case 'charge':
      return lightCharge(nerveOf(crew), siege.torch, target);
    default:
      return drop(weapon, { ...model, mount: undefined }, siege.onLadder);
  }
}

export function siegeProblems(siege: Siege): Problems {
  const { weapon, structure } = siege;
  if (weapon === 'ram' && !structure) return { structure: { key: 'sbg.problem.ramTarget' } };
  if (weapon === 'ladder' && siege.defenders + siege.monstersPushing === 0)
    return { defenders: { key: 'sbg.problem.nobodyPushes' } };
  if (weapon === 'engine' && structure && !STRUCTURES[structure].siegeTarget) {
    if (siege.scatter === 'none') return { scatter: { key: 'sbg.problem.scatters' } };
  }
  return {};
}
