import { passes, type Dice } from '../dice/dice.ts';
import type { Fact, Trial } from '../dice/odds.ts';
import type { Model, Problems } from '../profile.ts';
import {
  bodyOf,
  fall,
  harmFacts,
  healthOf,
  knockDown,
  thrownRiderTest,
  type Body,
  type Health,
} from './harm.ts';
import { scoreOf, spendMight, type Reroll, type Test } from './test.ts';

export const TERRAIN_TESTS = ['jump', 'leap', 'climb', 'swim', 'thrownRider', 'fall'] as const;
type TerrainTest = (typeof TERRAIN_TESTS)[number];

interface Hazard {
  test: TerrainTest;
  body: Body;
  modifier?: number;
  reroll?: Reroll;
  cavalry?: boolean;
  /** How far a fall is beyond the model's own height. */
  extraInches?: number;
}

const ON_A_ONE = { jump: 'staysPut', leap: 'falls', climb: 'falls', swim: 'drowns' } as const;

/** Might is spent only to get off a 1. */
function rollOnTable(dice: Dice, test: Test, health: Health): { score: number; health: Health } {
  const score = scoreOf(dice, test);
  if (score > 1 || health.might === 0) return { score, health };
  return { score: 2, health: { ...health, might: health.might - spendMight(dice, test.who, 1) } };
}

export function hazard({ test, body, modifier, reroll, cavalry, extraInches = 0 }: Hazard): Trial {
  const start = healthOf(body);
  const hurt = (health: Health): boolean => health.wounds < body.wounds;
  if (test === 'fall') {
    return (dice) => {
      const health = fall(dice, body, start, extraInches);
      const harm = harmFacts({ ...body, mount: undefined }, health);
      const rest = harm.filter(({ what }) => what !== 'wounded');
      return [{ what: 'atLeastOneWound', value: hurt(health) }, ...rest];
    };
  }
  if (test === 'thrownRider') {
    return (dice) => {
      const roll = { ...thrownRiderTest(body), modifier, ...(reroll && { reroll }) };
      const { score, health } = rollOnTable(dice, roll, start);
      const after = score === 1 ? knockDown(dice, body, health, true) : health;
      return [
        { what: 'knockedProne', who: body.name, value: after.prone },
        { what: 'wounded', who: body.name, value: hurt(after) },
        { what: 'landsReady', value: score === 6 },
      ];
    };
  }
  return (dice) => {
    const roll: Test = { purpose: 'test', who: body.name, needs: 2, modifier, reroll };
    const { score } = rollOnTable(dice, roll, start);
    const facts: Fact[] = [
      { what: ON_A_ONE[test], value: score === 1 },
      { what: test === 'swim' ? 'slowed' : 'stops', value: score > 1 && score < 6 },
      { what: 'keepsMoving', value: score === 6 },
    ];
    if (cavalry && test !== 'swim') {
      const seat = { purpose: 'thrownRider', who: body.name, needs: 2 } as const;
      facts.push({ what: 'riderThrown', value: score === 1 && !passes(dice, seat) });
    }
    return facts;
  };
}

/** Each takes 1 from a Swim test. */
export const BURDENS = ['heavyArmour', 'heavyDwarfArmour', 'shield', 'banner', 'prone'] as const;

export interface Terrain {
  model: Model;
  test: TerrainTest;
  burdens: Partial<Record<(typeof BURDENS)[number], boolean>>;
  extraInches: number;
}

export function terrainTrial({ model, test, burdens, extraInches }: Terrain): Trial {
  const cavalry = model.mount !== null;
  const agile = test === 'jump' || test === 'leap' || test === 'climb';
  const rerolls =
    (agile && model.rules.includes('mountainDweller')) ||
    (cavalry && (test === 'jump' || test === 'swim') && model.rules.includes('expertRider'));
  const modifier =
    test === 'swim'
      ? Number(cavalry) - BURDENS.filter((burden) => burdens[burden]).length
      : Number(agile && model.rules.includes('caveDweller'));
  const reroll = rerolls ? 'failed' : undefined;
  return hazard({ test, body: bodyOf(model), cavalry, modifier, reroll, extraInches });
}

export function terrainProblems({ model, test }: Terrain): Problems {
  if (model.mount && test === 'climb') return { test: { key: 'sbg.problem.cavalryClimb' } };
  if (model.mount && test === 'fall') return { test: { key: 'sbg.problem.cavalryFall' } };
  return {};
}
