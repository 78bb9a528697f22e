import {
  canCancelRevealedCard,
  cardMakers,
  constant,
  exhaust,
  host,
  intending,
  onceExhausted,
  pay,
  replaceRevealedCard,
  response,
  rule,
  seq,
  shuffleIntoDeck,
  thatCard,
  when,
} from '#main/engine/script/index.ts';
import { mustStayInPlay, offTheEncounterDeck } from '../common.ts';
import { theBlackRiders, theRing, startsOnTheRingBearer } from './set.ts';

export const frodoBaggins = cardMakers(theBlackRiders, { sphere: 'fellowship' }).hero(
  {
    id: '3217a119-6b86-47dd-b451-c5e45be3f874',
    number: 1,
    name: 'Frodo Baggins',
    threatCost: 0,
    willpower: 2,
    attack: 1,
    defense: 2,
    hitPoints: 2,
    traits: ['Hobbit', 'Ring-bearer'],
  },
  {
    vanish: response({
      label:
        'Exhaust the Ring and pay 1 [fellowship]: the encounter card just revealed does nothing, is shuffled back, and another is revealed.',
      on: offTheEncounterDeck(when('turnedUp')),
      if: onceExhausted(theRing, canCancelRevealedCard),
      cost: seq(pay(1, 'fellowship'), exhaust(theRing)),
      effect: intending('cancel', seq(replaceRevealedCard, shuffleIntoDeck(thatCard))),
    }),
  },
);

export const theOneRing = cardMakers(theBlackRiders, {}).objective(
  {
    id: 'c9575426-59ea-4863-bf6a-407e9eae3f33',
    number: 85,
    name: 'The One Ring',
    unique: true,
    traits: ['Artifact', 'Item', 'Ring'],
  },
  {
    setup: startsOnTheRingBearer,
    borne: constant({
      label: 'Whoever is first player controls its bearer.',
      rules: [rule('must.followFirstPlayer', host)],
    }),
    vital: mustStayInPlay,
  },
);
