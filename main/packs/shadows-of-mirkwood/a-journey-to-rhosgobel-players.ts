import {
  action,
  adds,
  after,
  allies,
  characters,
  choose,
  chooseX,
  constant,
  discard,
  discardPileOf,
  draw,
  eachPlayer,
  enemies,
  exhaust,
  exists,
  firstPlayer,
  forced,
  gets,
  handOf,
  hasTrait,
  heal,
  heroes,
  host,
  inPlay,
  isCommitted,
  isIn,
  isInPlay,
  moveTokens,
  ofSphere,
  oncePerGame,
  oncePerRound,
  paysFor,
  putIntoPlay,
  ready,
  response,
  self,
  spend,
  sphereMakers,
  thatCard,
  toDo,
  toHand,
  tokensOn,
  X,
  you,
} from '#main/engine/script/index.ts';
import { moveToAnotherHero, noRestrictedAttachments, onAHero, onALocation } from '../common.ts';
import { aJourneyToRhosgobel } from './set.ts';

const { leadership, tactics, spirit, lore, neutral } = sphereMakers(aJourneyToRhosgobel);

export const princeImrahil = leadership.hero(
  {
    id: '51223bd0-ffd1-11df-a976-0801203c9001',
    number: 50,
    name: 'Prince Imrahil',
    threatCost: 11,
    willpower: 2,
    attack: 3,
    defense: 2,
    hitPoints: 4,
    traits: ['Gondor', 'Noble'],
  },
  {
    ready: response({
      label: 'Once a round, when any character has left play, Imrahil readies.',
      on: after('leavesPlay', characters),
      limit: oncePerRound,
      effect: ready(self),
    }),
  },
);

export const dunedainQuest = leadership.attachment(
  {
    id: '51223bd0-ffd1-11df-a976-0801203c9008',
    number: 51,
    name: 'Dúnedain Quest',
    copies: 3,
    cost: 2,
    traits: ['Signal'],
  },
  {
    attach: onAHero,
    bonus: constant({
      label: 'That hero has +1 [willpower].',
      rules: [gets(host, 'willpower', 1)],
    }),
    move: moveToAnotherHero,
  },
);

export const partingGifts = leadership.event(
  {
    id: '51223bd0-ffd1-11df-a976-0801203c9007',
    number: 52,
    name: 'Parting Gifts',
    copies: 3,
    cost: 0,
  },
  {
    give: action({
      label: 'One [leadership] hero passes as many resources as you like to any other hero.',
      effect: choose(
        heroes.that(ofSphere('leadership')),
        (giver) =>
          choose(heroes.except(giver), (taker) =>
            chooseX(tokensOn(giver, 'resources'), moveTokens('resources', giver, taker, X)),
          ),
        { asCost: true },
      ),
    }),
  },
);

export const landroval = tactics.ally(
  {
    id: '51223bd0-ffd1-11df-a976-0801203c9004',
    number: 53,
    name: 'Landroval',
    unique: true,
    copies: 3,
    cost: 5,
    willpower: 1,
    attack: 3,
    defense: 1,
    hitPoints: 4,
    traits: ['Creature', 'Eagle'],
    keywords: { sentinel: true },
  },
  {
    unarmed: noRestrictedAttachments,
    rescue: response({
      label:
        'Once a game, when a hero has been destroyed, return Landroval to hand: that hero comes back into play with 1 damage.',
      on: after('destroyed', heroes),
      limit: oncePerGame,
      cost: toHand(self.that(isInPlay)),
      effect: putIntoPlay(thatCard, { underOwner: true, damage: 1 }),
    }),
  },
);

export const toTheEyrie = tactics.event(
  {
    id: '51223bd0-ffd1-11df-a976-0801203c9010',
    number: 54,
    name: 'To the Eyrie',
    copies: 3,
    cost: 2,
  },
  {
    rescue: response({
      label:
        'When an ally has been destroyed, exhaust one of your Eagle characters: that ally goes from the discard pile to its owner’s hand.',
      on: after('destroyed', allies),
      cost: choose(characters.of(you).that(hasTrait('Eagle')), exhaust),
      effect: toHand(thatCard.that(isIn(discardPileOf(eachPlayer)))),
    }),
  },
);

export const escortFromEdoras = spirit.ally(
  {
    id: '51223bd0-ffd1-11df-a976-0801203c9009',
    number: 55,
    name: 'Escort from Edoras',
    copies: 3,
    cost: 2,
    willpower: 2,
    attack: 0,
    defense: 0,
    hitPoints: 1,
    traits: ['Rohan'],
  },
  {
    zeal: constant({
      label: 'It has +2 [willpower] while questing.',
      rules: [gets(self.that(isCommitted), 'willpower', 2)],
    }),
    depart: forced({
      label: 'Once a quest that it is on has resolved, it is discarded.',
      on: after('questResolved'),
      if: exists(self.that(isCommitted)),
      effect: discard(self),
    }),
  },
);

export const ancientMathom = spirit.attachment(
  {
    id: '51223bd0-ffd1-11df-a976-0801203c9005',
    number: 56,
    name: 'Ancient Mathom',
    copies: 3,
    cost: 1,
    traits: ['Mathom'],
  },
  {
    attach: onALocation,
    draw: response({
      label: 'When that location has been explored, 3 cards are drawn by the first player.',
      on: after('explored', host),
      effect: draw(firstPlayer, 3),
    }),
  },
);

export const haldirOfLorien = lore.ally({
  id: '51223bd0-ffd1-11df-a976-0801203c9002',
  number: 57,
  name: 'Haldir of Lórien',
  unique: true,
  copies: 3,
  cost: 4,
  willpower: 2,
  attack: 2,
  defense: 2,
  hitPoints: 3,
  traits: ['Silvan'],
  keywords: { ranged: true, sentinel: true },
});

export const infighting = lore.event(
  {
    id: '51223bd0-ffd1-11df-a976-0801203c9006',
    number: 58,
    name: 'Infighting',
    copies: 3,
    cost: 1,
  },
  {
    turn: action({
      label: 'As much as you like of one enemy’s damage moves onto another enemy.',
      effect: choose(
        enemies,
        (hurt) =>
          choose(enemies.except(hurt), (other) =>
            chooseX(tokensOn(hurt, 'damage'), moveTokens('damage', hurt, other, X)),
          ),
        { asCost: true },
      ),
    }),
  },
);

export const radagast = neutral.ally(
  {
    id: '51223bd0-ffd1-11df-a976-0801203c9003',
    number: 59,
    name: 'Radagast',
    unique: true,
    copies: 3,
    cost: 5,
    willpower: 2,
    attack: 1,
    defense: 1,
    hitPoints: 3,
    traits: ['Istari'],
  },
  {
    pool: constant({
      label:
        'He collects a resource every resource phase. His resources pay for Creature cards in your hand, whatever their sphere.',
      rules: [
        adds('extraResources', 1, self),
        paysFor(self, handOf(you).that(hasTrait('Creature'))),
      ],
    }),
    heal: action({
      label: 'He pays X of his own resources: any one Creature heals X damage.',
      effect: choose(inPlay.that(hasTrait('Creature')), (creature) =>
        chooseX(tokensOn(creature, 'damage'), toDo(spend(self, X), heal(creature, X))),
      ),
    }),
  },
);
