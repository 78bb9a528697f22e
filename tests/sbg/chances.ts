import { expect } from 'vitest';
import { oddsOf } from '#shared/sbg/dice/odds.ts';
import { problemsOf, trialOf } from '#shared/sbg/question.ts';

/** Exact odds by "what" or "what who": a fraction, or a fraction for each number. */
export function chances(question) {
  expect(problemsOf(question)).toEqual({});
  const { sampled, events, spreads } = oddsOf(trialOf(question));
  expect(sampled).toBeUndefined();
  const name = ({ what, who }) => (who ? `${what} ${who}` : what);
  return Object.fromEntries([
    ...events.map((event) => [name(event), event.fraction]),
    ...spreads.map((spread) => [
      name(spread),
      Object.fromEntries(spread.bars.map(({ value, fraction }) => [value, fraction])),
    ]),
  ]);
}
