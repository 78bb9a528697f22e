import {
  addResources,
  after,
  ALL,
  atEndOfRound,
  atRandom,
  attachments,
  byCombatDamage,
  cardMakers,
  characters,
  choose,
  defenders,
  delayed,
  discard,
  either,
  encounterDiscardPile,
  forced,
  forEachPlayer,
  forThisAttack,
  gets,
  handOf,
  heroes,
  isNot,
  numberOfPlayers,
  objectives,
  ofType,
  raiseThreat,
  removeTokens,
  response,
  revealCards,
  revealThese,
  self,
  shadow,
  shuffleIntoDeck,
  start,
  toBottomOfDeck,
  whenRevealed,
  you,
} from '#main/engine/script/index.ts';
import { overHill, idAt } from './set.ts';
import { bilbo } from './baggins.ts';

const { enemy, location, treachery } = cardMakers(overHill, { encounterSet: 'Western Lands' });

const traits = ['Western Lands'];

const crowReturns =
  'If this attack deals any damage, this card is shuffled into the encounter deck.';

export const aSuspiciousCrow = enemy(
  {
    id: idAt(9),
    number: 35,
    name: 'A Suspicious Crow',
    copies: 3,
    engagementCost: 25,
    threat: 1,
    attack: 1,
    defense: 1,
    hitPoints: 1,
    traits: ['Creature'],
  },
  {
    revealed: whenRevealed({
      label: 'The last card to have gone into the encounter discard pile is revealed again.',
      effect: revealThese(encounterDiscardPile.first()),
    }),
    shadow: shadow({ label: crowReturns, effect: start('later', 'attack') }),
    later: delayed({
      label: crowReturns,
      on: after('damaged', characters),
      if: byCombatDamage,
      effect: shuffleIntoDeck(self),
    }),
  },
);

const rewardsBilbo = response({
  label: 'Once it is explored, give Bilbo 1 resource.',
  on: after('explored', self),
  effect: addResources(bilbo, 1),
});

export const drearyHills = location(
  {
    id: idAt(30),
    number: 39,
    name: 'Dreary Hills',
    copies: 2,
    easyCopies: 1,
    threat: 3,
    questPoints: 2,
    traits,
  },
  {
    gloom: forced({
      label: 'Whenever it receives progress, every player loses a random card from hand.',
      on: after('progressPlaced', self),
      effect: forEachPlayer(atRandom(handOf(you), discard)),
    }),
    rewardsBilbo,
  },
);

export const loneLands = location(
  { id: idAt(58), number: 40, name: 'Lone-Lands', copies: 2, threat: 2, questPoints: 3, traits },
  {
    toll: forced({
      label:
        'Whenever it receives progress, every player takes 1 resource off one of their heroes.',
      on: after('progressPlaced', self),
      effect: forEachPlayer(choose(heroes.of(you), (hero) => removeTokens(hero, 'resources', 1))),
    }),
    rewardsBilbo,
  },
);

export const caveEntrance = location(
  { id: idAt(21), number: 41, name: 'Cave Entrance', copies: 2, threat: 1, questPoints: 3, traits },
  {
    delay: forced({
      label:
        'If a round ends with it in the staging area, one card per player goes from the top of the encounter discard pile to the bottom of that deck.',
      from: 'staging',
      on: atEndOfRound,
      effect: toBottomOfDeck(encounterDiscardPile.first(numberOfPlayers)),
    }),
  },
);

export const noCampfire = treachery(
  {
    id: idAt(61),
    number: 55,
    name: 'No Campfire',
    copies: 2,
    easyCopies: 0,
    keywords: { doomed: 1 },
  },
  {
    revealed: whenRevealed({
      label: 'Every player either takes 4 threat or reveals another encounter card.',
      effect: forEachPlayer(
        either({
          threat: ['Raise your threat by 4', raiseThreat(you, 4)],
          reveal: ['Reveal an encounter card', revealCards(1)],
        }),
      ),
    }),
    shadow: shadow({ label: 'Your threat rises by 2.', effect: raiseThreat(you, 2) }),
  },
);

export const windWhippedRain = treachery(
  { id: idAt(93), number: 56, name: 'Wind-whipped Rain', copies: 2, easyCopies: 1 },
  {
    revealed: whenRevealed({
      label: 'Every attachment is discarded, except treasures and objectives.',
      effect: discard(attachments.except(objectives).that(isNot(ofType('treasure')))),
    }),
    shadow: shadow({
      label: 'The defender has −1 [defense].',
      effect: forThisAttack(gets(defenders, 'defense', -1)),
    }),
  },
);

const emptyPockets = {
  label: 'Bilbo loses all his resources.',
  effect: removeTokens(bilbo, 'resources', ALL),
};

export const moreLikeAGrocer = treachery(
  { id: idAt(60), number: 57, name: 'More Like a Grocer' },
  { revealed: whenRevealed(emptyPockets), shadow: shadow(emptyPockets) },
);
