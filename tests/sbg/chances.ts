import { expect } from 'vitest';
import { oddsOf } from '#shared/sbg/dice/odds.ts';
import { problemsOf, trialOf } from '#shared/sbg/question.ts';

/** A side's fact goes by its measure alone. */
export const nameOf = ({ what, who }) =>
  who && !/^(good|evil)/.test(what) ? `${what} ${who}` : what;

/** Exact odds by "what" or "what who": a fraction, or a fraction for each number. */
export function chances(question) {
  expect(problemsOf(question)).toEqual({});
  const { sampled, events, spreads } = oddsOf(trialOf(question));
  expect(sampled).toBeUndefined();
  return Object.fromEntries([
    ...events.map((event) => [nameOf(event), event.fraction]),
    ...spreads.map((spread) => [
      nameOf(spread),
      Object.fromEntries(spread.bars.map(({ value, fraction }) => [value, fraction])),
    ]),
  ]);
}
