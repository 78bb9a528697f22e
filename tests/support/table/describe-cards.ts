import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { usedAbilities } from './table.ts';

/**
 * The tests of a file of cards, a suite under each card's export name. It fails if a card with
 * abilities has no suite, or if a suite never sees one of its card's abilities at work.
 */
export function describeCards(file, suites) {
  test('every card with an ability has its tests', () => {
    const untested = Object.keys(file).filter(
      (name) => file[name].abilities?.length > 0 && !suites[name],
    );
    expect(untested).toEqual([]);
  });
  for (const [name, suite] of Object.entries(suites)) {
    describe(file[name].name, () => {
      beforeAll(() => usedAbilities.clear());
      suite();
      afterAll(() => {
        const unseen = file[name].abilities.filter(({ id }) => !usedAbilities.has(id));
        expect(
          unseen.map(({ key }) => key),
          'abilities that no test used',
        ).toEqual([]);
      });
    });
  }
}
