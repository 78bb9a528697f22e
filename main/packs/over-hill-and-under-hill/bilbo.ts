import {
  anyCard,
  cardMakers,
  constant,
  gainsNoResourcesFrom,
  isPlayerCard,
  self,
} from '#main/engine/script/index.ts';
import { mustStayInPlay, withTheFirstPlayer } from '../common.ts';
import { overHill, idAt } from './set.ts';

const { hero } = cardMakers(overHill, { sphere: 'baggins' });

export const bilboBaggins = hero(
  {
    id: idAt(17),
    code: '131001',
    number: 1,
    name: 'Bilbo Baggins',
    threatCost: 0,
    willpower: 1,
    attack: 1,
    defense: 1,
    hitPoints: 3,
    traits: ['Hobbit'],
  },
  {
    withTheFirstPlayer,
    ownMeans: constant({
      label: 'No player card can give him resources.',
      rules: [gainsNoResourcesFrom(self, anyCard.that(isPlayerCard))],
    }),
    mustStayInPlay,
  },
);
