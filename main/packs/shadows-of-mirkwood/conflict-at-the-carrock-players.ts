import {
  action,
  after,
  allies,
  andThen,
  attachTo,
  cancel,
  cancelDamage,
  characters,
  constant,
  damage,
  defenders,
  discard,
  discardPileOf,
  enemies,
  exhaust,
  forEachPlayer,
  gainsTrait,
  gets,
  hasTrait,
  host,
  is,
  isInStaging,
  ofSphere,
  ofType,
  oncePerPhase,
  pay,
  raiseThreat,
  ready,
  response,
  self,
  sphereMakers,
  thatAmount,
  toDo,
  toHand,
  untilEndOfPhase,
  using,
  whereX,
  would,
  X,
  you,
} from '#main/engine/script/index.ts';
import { moveToAnotherHero, onACharacter, onAHero } from '../common.ts';
import { heroGainsIcon } from '../player-wording.ts';
import { conflictAtTheCarrock } from './set.ts';

const { leadership, tactics, spirit, lore, neutral } = sphereMakers(conflictAtTheCarrock);

export const frodoBaggins = spirit.hero(
  {
    id: '51223bd0-ffd1-11df-a976-0801202c9001',
    number: 25,
    name: 'Frodo Baggins',
    threatCost: 7,
    willpower: 2,
    attack: 1,
    defense: 2,
    hitPoints: 2,
    traits: ['Hobbit'],
  },
  {
    endure: response({
      label:
        'Once a phase, damage about to be dealt to him is cancelled, and your threat rises by as much.',
      on: would('damaged', self),
      limit: oncePerPhase,
      effect: whereX(thatAmount, andThen(cancelDamage(X), raiseThreat(you, X))),
    }),
  },
);

export const dunedainWarning = leadership.attachment(
  {
    id: '51223bd0-ffd1-11df-a976-0801202c9008',
    number: 26,
    name: 'Dúnedain Warning',
    copies: 3,
    cost: 1,
    traits: ['Signal'],
  },
  {
    attach: onAHero,
    bonus: constant({ label: 'That hero has +1 [defense].', rules: [gets(host, 'defense', 1)] }),
    move: moveToAnotherHero,
  },
);

export const secondBreakfast = leadership.event(
  {
    id: '51223bd0-ffd1-11df-a976-0801202c9024',
    number: 27,
    name: 'Second Breakfast',
    copies: 3,
    cost: 1,
  },
  {
    recover: action({
      label: 'Every player takes back the topmost attachment of their discard pile.',
      effect: forEachPlayer(toHand(discardPileOf(you).that(ofType('attachment')).first())),
    }),
  },
);

export const beorningBeekeeper = tactics.ally(
  {
    id: '51223bd0-ffd1-11df-a976-0801202c9006',
    number: 28,
    name: 'Beorning Beekeeper',
    copies: 3,
    cost: 4,
    willpower: 1,
    attack: 2,
    defense: 1,
    hitPoints: 3,
    traits: ['Beorning'],
  },
  {
    swarm: action({
      label: 'Discard this: all enemies in the staging area take 1 damage.',
      cost: discard(self),
      effect: damage(enemies.that(isInStaging), 1),
    }),
  },
);

export const bornAloft = tactics.attachment(
  {
    id: '51223bd0-ffd1-11df-a976-0801202c9007',
    number: 29,
    name: 'Born Aloft',
    copies: 3,
    cost: 0,
    traits: ['Condition'],
  },
  {
    attach: attachTo(allies, 'Goes on an ally.'),
    lift: action({
      label: 'Discard this: its ally goes back to its owner’s hand.',
      effect: using(host, (ally) => toDo(discard(self), toHand(ally))),
    }),
  },
);

export const eomund = spirit.ally(
  {
    id: '51223bd0-ffd1-11df-a976-0801202c9009',
    number: 30,
    name: 'Éomund',
    unique: true,
    copies: 3,
    cost: 3,
    willpower: 2,
    attack: 1,
    defense: 1,
    hitPoints: 2,
    traits: ['Rohan'],
  },
  {
    rally: response({
      label: 'When he has left play, every Rohan character readies.',
      on: after('leavesPlay', self),
      effect: ready(characters.that(hasTrait('Rohan'))),
    }),
  },
);

export const norAmIAStranger = spirit.attachment(
  {
    id: '51223bd0-ffd1-11df-a976-0801202c9018',
    number: 31,
    name: 'Nor am I a Stranger',
    copies: 3,
    cost: 1,
    traits: ['Title'],
  },
  {
    attach: onACharacter,
    rohan: constant({
      label: 'That character also has the Rohan trait.',
      rules: [gainsTrait(host, 'Rohan')],
    }),
  },
);

export const longbeardMapMaker = lore.ally(
  {
    id: '51223bd0-ffd1-11df-a976-0801202c9014',
    number: 32,
    name: 'Longbeard Map-Maker',
    copies: 3,
    cost: 3,
    willpower: 1,
    attack: 1,
    defense: 1,
    hitPoints: 3,
    traits: ['Dwarf'],
  },
  {
    chart: action({
      label: 'Pay 1 [lore] resource: he has +1 [willpower] this phase.',
      cost: pay(1, 'lore'),
      effect: untilEndOfPhase(gets(self, 'willpower', 1)),
    }),
  },
);

export const aBurningBrand = lore.attachment(
  {
    id: '51223bd0-ffd1-11df-a976-0801202c9010',
    number: 33,
    name: 'A Burning Brand',
    copies: 3,
    cost: 2,
    traits: ['Item'],
    keywords: { restricted: true },
  },
  {
    attach: attachTo(characters.that(ofSphere('lore')), 'Goes on a [lore] character.'),
    cancel: response({
      label:
        'Exhaust this while its character defends: a shadow effect just turned up is cancelled.',
      on: would('shadowEffect'),
      if: is(host, defenders),
      cost: exhaust(self),
      effect: cancel,
    }),
  },
);

export const songOfWisdom = neutral.attachment(
  {
    id: '51223bd0-ffd1-11df-a976-0801202c9025',
    number: 34,
    name: 'Song of Wisdom',
    copies: 3,
    cost: 1,
    traits: ['Song'],
  },
  {
    attach: onAHero,
    icon: heroGainsIcon('lore'),
  },
);
