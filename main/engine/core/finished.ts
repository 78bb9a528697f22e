import type { Flow } from './decision.ts';

class Finished<Result> {
  readonly done = true;
  readonly value: Result;

  constructor(value: Result) {
    this.value = value;
  }

  next(): this {
    return this;
  }

  [Symbol.iterator](): this {
    return this;
  }
}

/**
 * A flow that is over before it begins, and can be shared. Most moments of a game ask nothing, and
 * a generator for each would be a good part of a simulation's time.
 */
export function finished<Result>(value: Result): Flow<Result> {
  // It is only ever run to its end, so it needs no more of a generator than this.
  return new Finished(value) as unknown as Flow<Result>;
}

export const NOTHING: Flow = finished(undefined);
export const YES = finished<boolean>(true);
export const NO = finished<boolean>(false);

type Sequel<About, Result> = (about: About, result: unknown) => Flow<Result>;

function* waitingFor<About, Result>(
  flow: Flow<unknown>,
  next: Sequel<About, Result>,
  about: About,
): Flow<Result> {
  return yield* next(about, yield* flow);
}

/** One flow after another, with no generator if the first is already over. */
export function followedBy<About, Result>(
  flow: Flow<unknown>,
  next: Sequel<About, Result>,
  about: About,
): Flow<Result> {
  if (flow === NOTHING || flow === NO) return next(about, false);
  return flow === YES ? next(about, true) : waitingFor(flow, next, about);
}
