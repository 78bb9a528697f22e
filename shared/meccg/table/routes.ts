import Fraction from 'fraction.js';
import { chanceOf } from './dice.ts';
import { isDeep, type Link, type Place } from './under-deeps.ts';

export interface Bonuses {
  /** On a move from one Under-deeps site to another. */
  between: number;
  /** On any move to an Under-deeps site, from the surface too. */
  towards: number;
}

interface Step {
  from: Place;
  to: Place;
  /** The least that the dice must show; 2 or less cannot miss. */
  roll: number;
  chance: Fraction;
}

export interface Route {
  steps: Step[];
  noFailure: Fraction;
  /** At one move a turn, with a missed roll tried again. */
  expectedTurns: Fraction;
}

function stepOver({ ends, need }: Link, from: Place, { between, towards }: Bonuses): Step {
  const to = ends[0] === from ? ends[1] : ends[0];
  const bonus = isDeep(to) ? towards + (isDeep(from) ? between : 0) : 0;
  const roll = need === 0 ? 0 : need - bonus;
  return { from, to, roll, chance: chanceOf((thrown) => thrown >= roll) };
}

const routeOf = (steps: Step[]): Route => ({
  steps,
  noFailure: steps.reduce((product, { chance }) => product.mul(chance), new Fraction(1)),
  expectedTurns: steps.reduce((sum, { chance }) => sum.add(chance.inverse()), new Fraction(0)),
});

const safer = (a: Route, b: Route): number => b.noFailure.compare(a.noFailure);
const faster = (a: Route, b: Route): number => a.expectedTurns.compare(b.expectedTurns);

/** Undefined where no roll gets there. The map is small enough to try every route. */
export function bestRoutes(
  links: readonly Link[],
  from: Place,
  to: Place,
  bonuses: Bonuses,
): { safest: Route; fastest: Route } | undefined {
  function onward(here: Place, taken: Step[]): Route[] {
    if (here === to) return [routeOf(taken)];
    return links
      .filter(({ ends }) => ends.includes(here))
      .map((link) => stepOver(link, here, bonuses))
      .filter((step) => step.chance.gt(0) && !taken.some((earlier) => earlier.from === step.to))
      .flatMap((step) => onward(step.to, [...taken, step]));
  }
  const routes = onward(from, []);
  const [safest] = routes.toSorted((a, b) => safer(a, b) || faster(a, b));
  const [fastest] = routes.toSorted((a, b) => faster(a, b) || safer(a, b));
  return safest && fastest && { safest, fastest };
}
