import {
  action,
  adds,
  after,
  afterYouPlayFromHand,
  ALL,
  anyCard,
  choose,
  constant,
  deckOf,
  discard,
  draw,
  eachPlayer,
  firstPlayer,
  forced,
  gets,
  hasTrait,
  heroes,
  host,
  ofType,
  pay,
  ready,
  response,
  revealedByTheEncounterDeck,
  search,
  self,
  sphereMakers,
  thatCard,
  toHand,
  travelTo,
  unlessPaid,
  you,
} from '#main/engine/script/index.ts';
import { moveToAnotherHero, noRestrictedAttachments, onAHero } from '../common.ts';
import { heroGainsIcon, withTrait } from '../player-wording.ts';
import { theHuntForGollum } from './set.ts';

const { leadership, tactics, spirit, lore, neutral } = sphereMakers(theHuntForGollum);

export const bilboBaggins = lore.hero(
  {
    id: '51223bd0-ffd1-11df-a976-0801201c9001',
    number: 1,
    name: 'Bilbo Baggins',
    threatCost: 9,
    willpower: 1,
    attack: 1,
    defense: 2,
    hitPoints: 2,
    traits: ['Hobbit'],
  },
  {
    extraCard: constant({
      label: 'Whoever is first player draws one more card each resource phase.',
      rules: [adds('extraCards', 1, firstPlayer)],
    }),
  },
);

export const dunedainMark = leadership.attachment(
  {
    id: '51223bd0-ffd1-11df-a976-0801201c9002',
    number: 2,
    name: 'Dúnedain Mark',
    copies: 3,
    cost: 1,
    traits: ['Signal'],
  },
  {
    attach: onAHero,
    bonus: constant({ label: 'That hero has +1 [attack].', rules: [gets(host, 'attack', 1)] }),
    move: moveToAnotherHero,
  },
);

export const campfireTales = leadership.event(
  {
    id: '51223bd0-ffd1-11df-a976-0801201c9003',
    number: 3,
    name: 'Campfire Tales',
    copies: 3,
    cost: 1,
  },
  {
    draw: action({ label: 'Every player draws a card.', effect: draw(eachPlayer, 1) }),
  },
);

export const wingedGuardian = tactics.ally(
  {
    id: '51223bd0-ffd1-11df-a976-0801201c9010',
    number: 4,
    name: 'Winged Guardian',
    copies: 3,
    cost: 2,
    willpower: 0,
    attack: 0,
    defense: 4,
    hitPoints: 1,
    traits: ['Creature', 'Eagle'],
    keywords: { sentinel: true },
  },
  {
    unarmed: noRestrictedAttachments,
    upkeep: forced({
      label:
        'Once an attack that it defended is over, it is discarded unless you pay 1 [tactics] resource.',
      on: after('hasDefended', self),
      effect: unlessPaid('Pay 1 to keep it', pay(1, 'tactics'), discard(self)),
    }),
  },
);

export const theEaglesAreComing = tactics.event(
  {
    id: '51223bd0-ffd1-11df-a976-0801201c9008',
    number: 5,
    name: 'The Eagles Are Coming!',
    copies: 3,
    cost: 0,
    traits: ['Eagle'],
  },
  {
    search: action({
      label: 'Take as many Eagle cards as you like from your deck’s top 5, then shuffle.',
      effect: search(deckOf(you).first(5), toHand, { for: hasTrait('Eagle'), count: ALL }),
    }),
  },
);

export const westfoldHorseBreaker = spirit.ally(
  {
    id: '51223bd0-ffd1-11df-a976-0801201c9009',
    number: 6,
    name: 'Westfold Horse-breaker',
    copies: 3,
    cost: 2,
    willpower: 1,
    attack: 0,
    defense: 1,
    hitPoints: 1,
    traits: ['Rohan'],
  },
  {
    ready: action({
      label: 'Discard this: any one hero readies.',
      cost: discard(self),
      effect: choose(heroes, ready),
    }),
  },
);

export const musteringTheRohirrim = spirit.event(
  {
    id: '51223bd0-ffd1-11df-a976-0801201c9004',
    number: 7,
    name: 'Mustering the Rohirrim',
    copies: 3,
    cost: 1,
  },
  {
    search: action({
      label: 'Take one Rohan ally from your deck’s top 10, then shuffle.',
      effect: search(deckOf(you).first(10), toHand, {
        for: withTrait('ally', 'Rohan'),
      }),
    }),
  },
);

export const rivendellMinstrel = lore.ally(
  {
    id: '51223bd0-ffd1-11df-a976-0801201c9005',
    number: 8,
    name: 'Rivendell Minstrel',
    copies: 3,
    cost: 3,
    willpower: 2,
    attack: 0,
    defense: 0,
    hitPoints: 1,
    traits: ['Noldor'],
  },
  {
    search: response({
      label:
        'Once you have played this from hand, take a Song from anywhere in your deck, then shuffle.',
      on: afterYouPlayFromHand(self),
      effect: search(deckOf(you), toHand, { for: hasTrait('Song') }),
    }),
  },
);

export const stridersPath = lore.event(
  {
    id: '51223bd0-ffd1-11df-a976-0801201c9007',
    number: 9,
    name: "Strider's Path",
    copies: 3,
    cost: 1,
  },
  {
    travel: response({
      label:
        'Travel at once to a location that has just been revealed, ignoring its Travel cost. Any active location goes back to the staging area.',
      on: after('revealEnds', anyCard.that(ofType('location'))),
      if: revealedByTheEncounterDeck,
      effect: travelTo(thatCard),
    }),
  },
);

export const songOfKings = neutral.attachment(
  {
    id: '51223bd0-ffd1-11df-a976-0801201c9006',
    number: 10,
    name: 'Song of Kings',
    copies: 3,
    cost: 1,
    traits: ['Song'],
  },
  {
    attach: onAHero,
    icon: heroGainsIcon('leadership'),
  },
);
