import {
  after,
  atLeast,
  choose,
  count,
  deckOf,
  discard,
  heroes,
  ready,
  rebate,
  response,
  self,
  sphereMakers,
  you,
} from '#main/engine/script/index.ts';

const { leadership, spirit } = sphereMakers({
  pack: 'The Sands of Harad',
  codeOf: (number) => String(16000 + number),
});

export const greenwoodArcher = leadership.ally(
  {
    id: 'd30fd38a-65fe-464d-acac-47d0f02deb05',
    number: 3,
    name: 'Greenwood Archer',
    copies: 3,
    cost: 2,
    willpower: 0,
    attack: 2,
    defense: 0,
    hitPoints: 1,
    traits: ['Silvan'],
    keywords: { ranged: true },
  },
  {
    ready: response({
      label: 'On its entering play, any one hero readies.',
      on: after('entersPlay', self),
      effect: choose(heroes, ready),
    }),
  },
);

export const ereborGuard = spirit.ally(
  {
    id: '18d5f7fd-9d6e-44aa-9463-3530278f8c51',
    number: 4,
    name: 'Erebor Guard',
    copies: 3,
    cost: 4,
    willpower: 0,
    attack: 1,
    defense: 2,
    hitPoints: 3,
    traits: ['Dwarf', 'Warrior'],
    keywords: { sentinel: true },
  },
  {
    dig: rebate({
      label: 'As you play him from hand, discard your deck’s top 2 cards: he costs 2 less.',
      if: atLeast(count(deckOf(you)), 2),
      cost: discard(deckOf(you).first(2)),
      by: 2,
    }),
  },
);
