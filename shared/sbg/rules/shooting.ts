import { times, type Step } from '../dice/dice.ts';
import type { Trial } from '../dice/odds.ts';
import { chargesMonstrously, mightOf, type Model, type Problems } from '../profile.ts';
import { keysOf, OBSTACLES, THROWN, type Missile, type Obstacle } from '../tables.ts';
import {
  bodyOf,
  harmFacts,
  healthOf,
  suffer,
  throwRider,
  woundMount,
  type Body,
  type Health,
} from './harm.ts';
import { passAll, type Reroll, type Test } from './test.ts';
import { tryToWound } from './wound.ts';

interface Volley {
  who?: string;
  shots: number;
  shoot: number;
  strength: number;
  might?: number;
  moved?: boolean;
  blindingLight?: boolean;
  /** The score that each obstacle needs, the nearest first. */
  inTheWay: number[];
  intoCombat?: boolean;
  heroicAccuracy?: boolean;
  /** The score that hits the rider rather than its mount. */
  riderOn?: number;
  reroll?: Reroll;
  target: Body;
}

export function volley(given: Volley): Trial {
  const { who, strength, reroll, riderOn, target, might = 0 } = given;
  const toHit = given.blindingLight ? 6 : Math.min(6, given.shoot + Number(!!given.moved));
  const tests: Test[] = [
    { purpose: 'hit', who, needs: toHit },
    ...[...given.inTheWay, ...(given.intoCombat ? [4] : [])].map<Test>((needs) => ({
      purpose: 'inTheWay',
      who,
      needs,
      reroll: given.heroicAccuracy ? 'failed' : undefined,
    })),
  ];

  // Shots go on after the target falls, as at a rank of its like, and are counted in `scored`.
  const shot: Step<{ scored: number; might: number; health: Health }> = (dice, state) => {
    const mounted = target.mount ? state.health.mount > 0 : riderOn !== undefined;
    const { wounds, onRider, left } = dice.part((inner) => {
      const flight = passAll(inner, tests, state.might);
      if (!flight.passed) return { wounds: false, left: flight.might };
      const seat: Test[] = mounted ? [{ purpose: 'rider', who, needs: riderOn ?? 4 }] : [];
      const { passed, might: unspent } = passAll(inner, seat, flight.might);
      const struck = passed ? target : target.mount;
      if (!struck) return { wounds: false, left: unspent };
      const roll = tryToWound(inner, { who, strength, reroll }, struck, unspent);
      return { wounds: roll.wounds, onRider: roll.wounds && passed, left: roll.might };
    }, `shot ${state.might} ${mounted}`);
    if (!wounds) return left === state.might ? state : { ...state, might: left };
    const hurt = (onRider ? suffer : woundMount)(dice, target, state.health);
    const health = !onRider && hurt.mount === 0 ? throwRider(dice, target, hurt) : hurt;
    return { scored: state.scored + Number(onRider), might: left, health };
  };

  return (dice) => {
    const start = { scored: 0, might, health: healthOf(target) };
    const end = dice.through(start, times(given.shots, shot));
    return [
      { what: 'atLeastOneWound', value: end.scored > 0 },
      { what: 'woundingShots', value: end.scored },
      ...harmFacts(target, end.health),
      { what: 'mightSpent', who, value: might - end.might },
    ];
  };
}

export const MOVEMENTS = ['still', 'half', 'full', 'charging'] as const;

export interface Shooting {
  shooter: Model;
  shooters: number;
  /** Stones are for a model with Throw Stones, whose profile gives their Strength. */
  missile: Missile | 'stones';
  strength: number;
  movement: (typeof MOVEMENTS)[number];
  obstacles: Record<Obstacle, number>;
  intoCombat: boolean;
  heroicAccuracy: boolean;
  blindingLight: boolean;
  target: Model;
  inShieldwall?: boolean;
}

export const scoresPast = (obstacles: Record<Obstacle, number>): number[] =>
  keysOf(OBSTACLES).flatMap((obstacle) => times(obstacles[obstacle], OBSTACLES[obstacle]));

export function shootingTrial(shooting: Shooting): Trial {
  const { shooter, missile, movement, target } = shooting;
  const { strength, intoCombat, heroicAccuracy, blindingLight } = shooting;
  // A throw in a charge is not made in the Shoot phase, where an Expert Shot has two.
  const expert = shooter.rules.includes('expertShot') && movement !== 'charging';
  const twice = expert || (missile === 'slingshot' && movement === 'still');
  return volley({
    ...{ strength, intoCombat, heroicAccuracy, blindingLight },
    who: shooter.name,
    shots: (shooter.hero ? 1 : shooting.shooters) * (twice ? 2 : 1),
    shoot: shooter.shoot,
    might: mightOf(shooter),
    moved: movement === 'half' || movement === 'full',
    inTheWay: scoresPast(shooting.obstacles),
    riderOn: target.mount ? (chargesMonstrously(target) ? 5 : 4) : undefined,
    reroll: missile === 'blowpipe' || shooter.rules.includes('poisoned') ? 'ones' : undefined,
    target: bodyOf(target, shooting.inShieldwall),
  });
}

export function shootingProblems({ missile, movement }: Shooting): Problems {
  if (missile === 'stones')
    return movement === 'still' ? {} : { movement: { key: 'sbg.problem.stones' } };
  if (missile === 'crossbow' && movement !== 'still')
    return { movement: { key: 'sbg.problem.crossbow' } };
  if ((movement === 'full' || movement === 'charging') && !THROWN.includes(missile))
    return { movement: { key: 'sbg.problem.movedTooFar' } };
  return {};
}
