import { expect, test } from 'vitest';
import { newBot } from '#main/lab/bots/index.ts';
import { gauntlet, numbered } from '#main/lab/experiment.ts';
import { leanRegistry } from '#main/lab/lean-registry.ts';
import { playGame } from '#main/lab/play-game.ts';
import { builtInDecks, registry } from '#main/packs/index.ts';

const setups = gauntlet(
  { mode: 'normal', decks: [builtInDecks[0]], seed: 'lean' },
  { byId: () => undefined },
);
const kept = (setup) => leanRegistry(registry, setup).keywords.map(({ name }) => name);

/** The keywords that a card's labels say that it gives. */
const givenBy = ({ abilities }) =>
  registry.keywords
    .map(({ name }) => name)
    .filter((name) =>
      abilities.some(({ label }) =>
        new RegExp(
          `(has|have|gains?|gets?|with) (\\w+ (and|or) )?${name[0].toUpperCase()}${name.slice(1)}\\b`,
        ).test(label),
      ),
    );

test('leaving out the keywords that cannot come up changes no game', () => {
  for (const setup of setups) {
    expect(kept(setup).length, setup.scenario).toBeLessThan(registry.keywords.length / 2);
    for (const game of [1, 2, 3].map((number) => numbered(setup, number))) {
      const [lean, whole] = [leanRegistry(registry, game), registry].map(
        (content) => playGame(game, content, newBot('fast', game.seed)).game.state,
      );
      expect(lean, game.scenario).toEqual(whole);
    }
  }
});

test('a keyword that a card gives is kept, though no card has it printed', () => {
  const printless = new Map(
    [...registry.cards].map(([id, card]) => [id, { ...card, keywords: {} }]),
  );
  const missed = [];
  for (const card of registry.cards.values()) {
    const setup = { ...setups[0], seats: [{ heroes: [], deck: [card.id] }] };
    const { keywords } = leanRegistry({ ...registry, cards: printless }, setup);
    for (const name of givenBy(card)) {
      if (!(name in card.keywords) && !keywords.some((keyword) => keyword.name === name))
        missed.push(`${card.name}: ${name}`);
    }
  }
  expect([...registry.cards.values()].flatMap(givenBy).length).toBeGreaterThan(15);
  expect(missed).toEqual([]);
});
