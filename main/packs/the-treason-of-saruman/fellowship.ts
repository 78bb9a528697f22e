import {
  action,
  cardMakers,
  choose,
  heroes,
  ready,
  self,
  spend,
} from '#main/engine/script/index.ts';
import { mustStayInPlay, withTheFirstPlayer } from '../common.ts';
import { theTreasonOfSaruman } from './set.ts';

const { hero } = cardMakers(theTreasonOfSaruman, { sphere: 'fellowship' });

export const aragorn = hero(
  {
    id: 'f5178135-1485-43c5-9660-99232a4cdca8',
    number: 1,
    name: 'Aragorn',
    threatCost: 0,
    willpower: 2,
    attack: 3,
    defense: 2,
    hitPoints: 5,
    traits: ['Dúnedain', 'Noble', 'Ranger'],
  },
  {
    leads: withTheFirstPlayer,
    vital: mustStayInPlay,
    rally: action({
      label: 'Spend 2 of his resources to ready any hero.',
      cost: spend(self, 2),
      effect: choose(heroes, ready),
    }),
  },
);
