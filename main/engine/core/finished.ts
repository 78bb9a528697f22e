import type { Flow } from './decision.ts';

/**
 * A flow that is over before it begins, and can be shared. Most moments of a game ask nothing, and
 * a generator for each would be a good part of a simulation's time.
 */
function finished<Result>(value: Result): Flow<Result> {
  const end = { value, done: true };
  const flow = { next: () => end, [Symbol.iterator]: () => flow };
  // It is only ever run to its end, so it needs no more of a generator than this.
  return flow as unknown as Flow<Result>;
}

export const NOTHING: Flow = finished(undefined);
export const YES = finished<boolean>(true);
export const NO = finished<boolean>(false);

function* waitingFor<Result>(
  flow: Flow<unknown>,
  next: (result: unknown) => Flow<Result>,
): Flow<Result> {
  return yield* next(yield* flow);
}

/** One flow after another, with no generator if the first is already over. */
export function followedBy<Result>(
  flow: Flow<unknown>,
  next: (result: unknown) => Flow<Result>,
): Flow<Result> {
  if (flow === NOTHING || flow === NO) return next(false);
  return flow === YES ? next(true) : waitingFor(flow, next);
}
