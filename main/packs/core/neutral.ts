import {
  after,
  atEndOfRound,
  cardMakers,
  choose,
  chooseOne,
  damage,
  discard,
  draw,
  enemies,
  lowerThreat,
  passive,
  response,
  self,
  you,
} from '#main/engine/script/index.ts';
import { coreSet } from './set.ts';

const { ally } = cardMakers(coreSet, { sphere: 'neutral' });

export const gandalf = ally(
  {
    number: 73,
    name: 'Gandalf',
    unique: true,
    copies: 4,
    cost: 5,
    willpower: 4,
    attack: 4,
    defense: 4,
    hitPoints: 4,
    traits: ['Istari'],
  },
  {
    depart: passive({
      label: 'He is discarded when the round ends.',
      on: atEndOfRound,
      effect: discard(self),
    }),
    arrive: response({
      label:
        'On his entering play, do one: draw 3 cards, deal 4 damage to any enemy, or lower your threat by 5.',
      on: after('entersPlay', self),
      effect: chooseOne({
        draw: ['Draw 3 cards', draw(you, 3)],
        damage: ['4 damage to an enemy', choose(enemies, (enemy) => damage(enemy, 4))],
        lowerThreat: ['−5 threat', lowerThreat(you, 5)],
      }),
    }),
  },
);
