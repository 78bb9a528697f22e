import {
  action,
  addResources,
  after,
  ALL,
  anyCard,
  attachTo,
  byCombatDamage,
  cancelDamage,
  cardMakers,
  characters,
  constant,
  deckOf,
  exhaust,
  gainsNoResourcesFrom,
  host,
  intending,
  isExhausted,
  isNot,
  lingering,
  ofType,
  oncePerRound,
  passive,
  raiseThreat,
  response,
  search,
  self,
  seq,
  spend,
  start,
  toHand,
  would,
  you,
} from '#main/engine/script/index.ts';
import { mustStayInPlay, withTheFirstPlayer } from '../common.ts';
import { doorstep } from './set.ts';
import { bilbo } from '../over-hill-and-under-hill/baggins.ts';

const { hero } = cardMakers(doorstep, { sphere: 'baggins' });
const { treasure } = cardMakers(doorstep, { sphere: 'neutral' });

export const bilboBaggins = hero(
  {
    id: '4e61b160-2104-497f-9977-4b353e54fbb7',
    code: '132001',
    number: 1,
    name: 'Bilbo Baggins',
    threatCost: 0,
    willpower: 1,
    attack: 1,
    defense: 1,
    hitPoints: 3,
    traits: ['Hobbit', 'Burglar'],
  },
  {
    withTheFirstPlayer,
    ownMeans: constant({
      label: 'Among cards, only treasures can give him resources.',
      rules: [gainsNoResourcesFrom(self, anyCard.that(isNot(ofType('treasure'))))],
    }),
    burgle: action({
      label: 'He pays 1 resource: take a treasure from your deck into hand.',
      cost: spend(self, 1),
      effect: search(deckOf(you), toHand, { for: ofType('treasure') }),
    }),
    mustStayInPlay,
  },
);

const vanish =
  'Once Bilbo has exhausted to defend, exhaust this and take 3 threat: the attack deals no damage.';

export const bilbosMagicRing = treasure(
  {
    id: '9dd6bf3e-e090-4ebf-a056-765c94e8a199',
    code: '132019',
    number: 19,
    name: "Bilbo's Magic Ring",
    unique: true,
    cost: 0,
    traits: ['Artifact', 'Item', 'Ring'],
  },
  {
    attach: attachTo(bilbo, 'Goes on Bilbo Baggins.'),
    pilfer: action({
      label: 'Once a round, exhaust this and take 1 threat: Bilbo gains a resource.',
      limit: oncePerRound,
      cost: seq(exhaust(self), raiseThreat(you, 1)),
      effect: addResources(host, 1),
    }),
    vanish: response({
      label: vanish,
      on: after('declaredDefender', host.that(isExhausted)),
      cost: seq(exhaust(self), raiseThreat(you, 3)),
      effect: intending('cancel', start('unseen', 'attack')),
    }),
    unseen: lingering(
      passive({
        label: vanish,
        on: would('damaged', characters),
        if: byCombatDamage,
        effect: cancelDamage(ALL),
      }),
    ),
  },
);
