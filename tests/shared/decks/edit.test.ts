import { describe, expect, test } from 'vitest';
import { diffDecks } from '#shared/decks/diff.ts';
import { chooseCopies, moveCopy, promote, tidyList } from '#shared/decks/edit.ts';
import { pullList } from '#shared/decks/pull-list.ts';
import { awaitsDigit } from '#shared/decks/typing.ts';
import { deckOf, playerCard } from '#tests/support/decks.ts';
import { fullPool } from '#tests/support/pool.ts';
import { hasReference } from '#tests/support/reference.ts';

const changes = (before, after) =>
  diffDecks(before, after).map(
    ({ part, id, from, to }) => `${part} ${fullPool().byId(id).name} ${from}>${to}`,
  );

test.each(['', ' ', '010', 'o<', 'o<=', 't:ally w>1', 'o:1|', 'w!', 'x:"draw ', 'owned:'])(
  'a digit after %j is typed',
  (query) => expect(awaitsDigit(query)).toBe(true),
);
test.each(['feint', 'feint ', 'For Gondor!', 't:hero', 'o<3 ', 'x:"draw 1"', 's:lore|spirit'])(
  'a digit after %j is a count',
  (query) => expect(awaitsDigit(query)).toBe(false),
);

describe.skipIf(!hasReference)('editing', () => {
  test('each card goes to its own place, and a new contract replaces the old', () => {
    const before = deckOf({ contract: 'Fellowship', cards: { Feint: 3 } });
    let deck = before;
    for (const [zone, name, count] of [
      ['cards', 'Gimli', 1],
      ['cards', 'Aragorn', 1],
      ['cards', 'Council of the Wise', 1],
      ['cards', 'The Grey Wanderer', 0],
      ['cards', 'Feint', 0],
      ['sideboard', 'Legolas', 1],
    ]) {
      deck = chooseCopies(deck, zone, playerCard(name), count);
    }
    expect(changes(before, deck)).toEqual([
      'heroes Gimli 0>1',
      'contract Fellowship 1>0',
      'contract Council of the Wise 0>1',
      'cards Feint 3>0',
      'sideboard Legolas 0>1',
    ]);
  });

  test('moving and promoting lose no card', () => {
    const deck = deckOf({
      contract: 'Fellowship',
      cards: { Firyal: 3 },
      sideboard: { 'Messenger of the King': 1 },
    });
    expect(changes(deck, moveCopy(deck, 'cards', playerCard('Firyal')))).toEqual([
      'cards Firyal 3>2',
      'sideboard Firyal 0>1',
    ]);
    expect(changes(deck, promote(deck, 'cards', playerCard('Firyal')))).toEqual([
      'heroes Firyal 0>1',
      'cards Firyal 3>2',
    ]);
    expect(changes(deck, promote(deck, 'sideboard', playerCard('Messenger of the King')))).toEqual([
      'contract Fellowship 1>0',
      'contract Messenger of the King 0>1',
      'sideboard Messenger of the King 1>0',
      'sideboard Fellowship 0>1',
    ]);
  });

  test('a reprint joins its original', () => {
    const { id, printings } = playerCard('01073');
    const deck = {
      ...deckOf({}),
      cards: [
        { id, count: 1 },
        { id: printings.at(-1).id, count: 2 },
      ],
    };
    expect(deck.cards[1].id).not.toBe(id);
    expect(tidyList(deck, fullPool()).cards).toEqual([{ id, count: 3, name: 'Gandalf' }]);
  });
});

describe.skipIf(!hasReference)('the pull list', () => {
  const lines = (deck, collection = {}) =>
    pullList(deck, fullPool(), collection).packs.flatMap(({ pack, pulls }) =>
      pulls.map(({ card, count, sideboard }) => `${pack}: ${count}+${sideboard} ${card.name}`),
    );

  test('goes by pack and number, and brings Stinker with Sméagol', () => {
    const deck = deckOf({
      heroes: ['Smeagol', 'Aragorn'],
      cards: { 'Song of Kings': 2, Gandalf: 2, Feint: 1 },
      sideboard: { Feint: 2 },
    });
    expect(lines(deck)).toEqual([
      'Core Set: 1+0 Aragorn',
      'Core Set: 1+2 Feint',
      'Core Set: 2+0 Gandalf',
      'The Hunt for Gollum: 2+0 Song of Kings',
      'A Shadow in the East: 2+0 Stinker',
      'A Shadow in the East: 1+0 Sméagol',
    ]);
  });

  test('takes copies from the packs that are owned', () => {
    const deck = deckOf({ heroes: [], cards: { Feint: 3 } });
    const gondor = fullPool().pack('Defenders of Gondor').code;
    expect(lines(deck, { [gondor]: 1 })).toEqual(['Defenders of Gondor: 3+0 Feint']);
    expect(lines(deck, { Core: 1, [gondor]: 1 })).toEqual([
      'Core Set: 2+0 Feint',
      'Defenders of Gondor: 1+0 Feint',
    ]);
  });
});
