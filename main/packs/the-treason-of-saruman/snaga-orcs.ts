import {
  atRandom,
  cardMakers,
  choose,
  discard,
  either,
  engagedWith,
  forEachPlayer,
  gets,
  handOf,
  printedCostOf,
  returnToStaging,
  self,
  seq,
  target,
  untilEndOfRound,
  whenRevealed,
  you,
} from '#main/engine/script/index.ts';
import { attackerGets, revealAnother, shadowIfItKills } from '../common.ts';
import { theTreasonOfSaruman } from './set.ts';

const { enemy, treachery } = cardMakers(theTreasonOfSaruman, { encounterSet: 'Snaga Orcs' });

export const snaga = enemy(
  {
    id: 'c6adadf8-569a-4943-817b-44bf1418e07e',
    number: 66,
    name: 'Snaga',
    copies: 3,
    easyCopies: 2,
    engagementCost: 44,
    threat: 1,
    attack: 3,
    defense: 1,
    hitPoints: 3,
    traits: ['Orc'],
    keywords: { peril: true, archery: 1 },
  },
  {
    revealed: whenRevealed({
      label:
        'You lose a random card from hand, and its printed cost is added to Snaga’s [threat] for the round.',
      effect: atRandom(handOf(you), (card) =>
        seq(discard(card), untilEndOfRound(gets(self, 'threat', printedCostOf(card)))),
      ),
    }),
  },
);

export const sarumansOrders = treachery(
  {
    id: 'c5d9d3c6-9321-4909-918d-2b81d7aa296d',
    number: 67,
    name: "Saruman's Orders",
    copies: 2,
    easyCopies: 1,
  },
  {
    revealed: whenRevealed({
      label:
        'Every player sends one of their engaged enemies back to the staging area, or else reveals a card.',
      effect: forEachPlayer(
        either({
          return: ['Send an enemy back', choose(engagedWith(you), returnToStaging)],
          reveal: revealAnother,
        }),
      ),
    }),
    ...shadowIfItKills({
      label:
        'The attacker has +1 [attack]. If it destroys a character, it goes back to the staging area.',
      now: attackerGets(1),
      effect: returnToStaging(target),
    }),
  },
);
