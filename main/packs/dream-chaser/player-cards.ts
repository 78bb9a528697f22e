import {
  afterDiscardFrom,
  putIntoPlay,
  response,
  self,
  sphereMakers,
} from '#main/engine/script/index.ts';

const { neutral } = sphereMakers({
  pack: 'Temple of the Deceived',
  codeOf: (number) => String(12000 + number),
});

export const eredLuinMiner = neutral.ally(
  {
    id: 'c2c8d69a-6639-49af-89ed-86f2ffc8c096',
    number: 66,
    name: 'Ered Luin Miner',
    copies: 3,
    cost: 3,
    willpower: 1,
    attack: 1,
    defense: 1,
    hitPoints: 2,
    traits: ['Dwarf'],
  },
  {
    surface: response({
      label: 'When he has been discarded from your deck, he enters play for free.',
      from: 'discard',
      on: afterDiscardFrom('deck', self),
      effect: putIntoPlay(self),
    }),
  },
);
