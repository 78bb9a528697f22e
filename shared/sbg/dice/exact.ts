import type { Dice, Step } from './dice.ts';

/** A result, and its chance: `count` in 6 to the power of `dice`. */
export interface Way<Result> {
  result: Result;
  count: bigint;
  dice: number;
}

/** Thrown when there are more ways than the budget allows. */
export class TooManyWays extends Error {}

interface Work {
  budget: number;
  known: Map<string, Way<unknown>[]>;
}

const CERTAIN = { count: 1n, dice: 0 };
const FACES = [1, 2, 3, 4, 5, 6].map((result) => ({ result, count: 1n, dice: 1 }));

/** Adds a way to the one with the same key, if there is one. */
export function merge<Key, Result>(ways: Map<Key, Way<Result>>, key: Key, way: Way<Result>): void {
  const same = ways.get(key);
  if (!same) return void ways.set(key, way);
  const [finer, coarser] = same.dice >= way.dice ? [same, way] : [way, same];
  same.count = finer.count + coarser.count * 6n ** BigInt(finer.dice - coarser.dice);
  same.dice = finer.dice;
}

/** Dice that fall one way after another, like an odometer, as a procedure is run again and again. */
class EveryWay implements Dice {
  readonly #work: Work;
  readonly #forks: { ways: Way<unknown>[]; taken: number }[] = [];
  #depth = 0;

  constructor(work: Work) {
    this.#work = work;
  }

  d6(): number {
    return this.#fork(() => FACES);
  }

  part<Result>(roll: (dice: Dice) => Result, key?: string): Result {
    return this.#fork(() => {
      const { known } = this.#work;
      if (key === undefined) return this.#through(undefined, [roll]);
      if (!known.has(key)) known.set(key, this.#through(undefined, [roll]));
      return known.get(key) ?? [];
    });
  }

  through<State>(start: State, steps: Step<State>[]): State {
    return this.#fork(() => this.#through(start, steps));
  }

  tell(): void {
    // Only a real roll has an account.
  }

  /** Runs `roll` once for each way that its dice can fall, having come `from` another way. */
  explore<Result>(
    roll: (dice: Dice) => Result,
    from: Omit<Way<unknown>, 'result'>,
    found: (way: Way<Result>) => void,
  ): void {
    do {
      if (--this.#work.budget < 0) throw new TooManyWays();
      this.#depth = 0;
      const way = { result: roll(this), count: from.count, dice: from.dice };
      for (const { ways, taken } of this.#forks) {
        const { count, dice } = ways[taken] ?? CERTAIN;
        way.count *= count;
        way.dice += dice;
      }
      found(way);
    } while (this.#advance());
  }

  #advance(): boolean {
    for (let last = this.#forks.at(-1); last; last = this.#forks.at(-1)) {
      if (++last.taken < last.ways.length) return true;
      this.#forks.pop();
    }
    return false;
  }

  #fork<Result>(list: () => Way<unknown>[]): Result {
    const { ways, taken } = (this.#forks[this.#depth++] ??= { ways: list(), taken: 0 });
    // The same dice lead a procedure to the same fork, so the fork holds what it asks for.
    return ways[taken]?.result as Result;
  }

  #through<State>(start: State, steps: ((dice: Dice, state: State) => unknown)[]): Way<unknown>[] {
    const inner = new EveryWay(this.#work);
    let ways = new Map<string, Way<unknown>>([
      [JSON.stringify(start), { ...CERTAIN, result: start }],
    ]);
    for (const step of steps) {
      const next: typeof ways = new Map();
      for (const [key, from] of ways) {
        inner.explore(
          (dice) => step(dice, from.result as State),
          from,
          (way) => merge(next, way.result === from.result ? key : JSON.stringify(way.result), way),
        );
      }
      ways = next;
    }
    return [...ways.values()];
  }
}

/** `budget` counts the runs of procedures and of their steps. */
export function everyWay<Result>(
  roll: (dice: Dice) => Result,
  budget: number,
  found: (way: Way<Result>) => void,
): void {
  new EveryWay({ budget, known: new Map() }).explore(roll, CERTAIN, found);
}
