import Fraction from 'fraction.js';
import type { Dice } from './dice.ts';
import { everyWay, merge, TooManyWays, type Way } from './exact.ts';
import { seededDice } from './random.ts';

/** The names that `mathom sbg odds` prints, so they are permanent. */
// prettier-ignore
type Measure =
  | 'goodWins' | 'evilWins' | 'goodSlain' | 'evilSlain' | 'goodCasualties' | 'evilCasualties'
  | 'slain' | 'wounded' | 'mountSlain' | 'knockedProne' | 'stunned' | 'woundsLost' | 'mightSpent'
  | 'hits' | 'atLeastOneWound' | 'woundingShots' | 'wounds' | 'saved' | 'passes' | 'passesUnaided'
  | 'willSpent' | 'cast' | 'resisted' | 'takesEffect' | 'staysPut' | 'falls' | 'drowns' | 'stops'
  | 'slowed' | 'keepsMoving' | 'riderThrown' | 'landsReady' | 'ladderFalls' | 'explodes'
  | 'gateDestroyed' | 'destroyed' | 'holderKeeps';

/** Something that happened or did not, or how many of something there were. */
export interface Fact {
  what: Measure;
  who?: string;
  value: boolean | number;
}

/** A procedure of the rules. Each run returns the same facts in the same order. */
export type Trial = (dice: Dice) => Fact[];

export interface Chance {
  /** In lowest terms, such as "7/12", "0/1" or "1/1". */
  fraction: string;
  decimal: number;
}

type Named = Omit<Fact, 'value'>;
export type Spread = Named & { bars: (Chance & { value: number })[] };

export interface Odds {
  /** The number of rolls behind the figures, when they are not exact. */
  sampled?: number;
  events: (Named & Chance)[];
  spreads: Spread[];
}

/** Work rather than time, so that a question always has the same answer. Under a second. */
const BUDGET = 80_000;
const SAMPLES = 10_000;

type Tally = (Fact & { ways: Map<number, Way<number>> })[];

function record(tally: Tally, { result, count, dice }: Way<Fact[]>): void {
  result.forEach((fact, at) => {
    const value = Number(fact.value);
    merge((tally[at] ??= { ...fact, ways: new Map() }).ways, value, { result: value, count, dice });
  });
}

function oddsFrom(tally: Tally, sampled?: number): Odds {
  function chanceOf({ count, dice }: Omit<Way<number>, 'result'>): Chance {
    const { n, d } = new Fraction(count, sampled ? BigInt(sampled) : 6n ** BigInt(dice));
    // Either term can be too large for a number.
    return { fraction: `${n}/${d}`, decimal: Number((n << 64n) / d) / 2 ** 64 };
  }
  const odds: Odds = { sampled, events: [], spreads: [] };
  for (const { what, who, value, ways } of tally) {
    if (typeof value === 'boolean') {
      odds.events.push({ what, who, ...chanceOf(ways.get(1) ?? { count: 0n, dice: 0 }) });
    } else {
      const bars = [...ways].map(([each, way]) => ({ value: each, ...chanceOf(way) }));
      odds.spreads.push({ what, who, bars: bars.sort((a, b) => a.value - b.value) });
    }
  }
  return odds;
}

export function sampledOdds(trial: Trial, rolls: number, seed: string): Odds {
  const tally: Tally = [];
  const dice = seededDice(seed);
  for (let roll = 0; roll < rolls; roll++)
    record(tally, { result: trial(dice), count: 1n, dice: 0 });
  return oddsFrom(tally, rolls);
}

/** Exact where that is quick, and sampled otherwise. */
export function oddsOf(trial: Trial): Odds {
  const tally: Tally = [];
  try {
    everyWay(trial, BUDGET, (way) => record(tally, way));
  } catch (error) {
    if (error instanceof TooManyWays) return sampledOdds(trial, SAMPLES, 'odds');
    throw error;
  }
  return oddsFrom(tally);
}
