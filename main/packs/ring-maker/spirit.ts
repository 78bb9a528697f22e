import {
  action,
  after,
  allies,
  choosePlayer,
  constant,
  draw,
  enteredPlayThisRound,
  exhaust,
  lowerThreat,
  oncePerRound,
  response,
  rule,
  self,
  seq,
  sphereMakers,
  you,
} from '#main/engine/script/index.ts';
import { codeOf } from './set.ts';

const { spirit } = sphereMakers({
  pack: "Celebrimbor's Secret",
  codeOf,
});

export const galadriel = spirit.hero(
  {
    id: '8d6a15a8-e363-46bb-8e49-0af45a1ea0d1',
    number: 112,
    name: 'Galadriel',
    threatCost: 9,
    willpower: 4,
    attack: 0,
    defense: 0,
    hitPoints: 4,
    traits: ['Noldor', 'Noble'],
  },
  {
    aloof: constant({
      label: 'She never quests, attacks or defends.',
      rules: [
        rule('cannot.commit', self),
        rule('cannot.attack', self),
        rule('cannot.defend', self),
      ],
    }),
    hearten: constant({
      label: 'In the round that they enter play, your allies quest without exhausting.',
      rules: [rule('may.commitReady', allies.of(you).that(enteredPlayThisRound))],
    }),
    counsel: action({
      label: 'Once a round, exhaust her: any one player has 1 less threat, and draws a card.',
      limit: oncePerRound,
      cost: exhaust(self),
      effect: choosePlayer((player) => seq(lowerThreat(player, 1), draw(player, 1))),
    }),
  },
);

export const galadrielsHandmaiden = spirit.ally(
  {
    id: 'ff3794e8-d8b1-48dc-a9f8-97ea7d6b3874',
    number: 117,
    name: "Galadriel's Handmaiden",
    copies: 3,
    cost: 2,
    willpower: 2,
    attack: 0,
    defense: 1,
    hitPoints: 1,
    traits: ['Silvan'],
  },
  {
    calm: response({
      label: 'On her entering play, any one player’s threat falls by 1.',
      on: after('entersPlay', self),
      effect: choosePlayer((player) => lowerThreat(player, 1)),
    }),
  },
);
