import {
  action,
  addResources,
  after,
  allies,
  andThen,
  anyCard,
  attachTo,
  characters,
  choose,
  constant,
  count,
  damage,
  deckOf,
  discardPileOf,
  draw,
  enemies,
  engagedWith,
  exhaust,
  gets,
  hasTrait,
  heal,
  heroes,
  host,
  lacksThisAttachment,
  lesserOf,
  locations,
  lowerThreat,
  may,
  ofSphere,
  ofType,
  oncePerRound,
  pay,
  ready,
  response,
  rule,
  search,
  self,
  seq,
  sphereMakers,
  thatCard,
  toDo,
  toHand,
  untilEndOfPhase,
  untilEndOfRound,
  you,
} from '#main/engine/script/index.ts';
import { discardACard, onADwarf } from '../common.ts';
import { theLongDark } from './set.ts';

const { leadership, tactics, spirit, lore } = sphereMakers(theLongDark);

export const hama = tactics.hero(
  {
    id: '51223bd0-ffd1-11df-a976-0801211c9016',
    number: 76,
    name: 'Háma',
    threatCost: 9,
    willpower: 1,
    attack: 3,
    defense: 1,
    hitPoints: 4,
    traits: ['Rohan', 'Warrior'],
  },
  {
    recover: response({
      label:
        'Once he is declared an attacker, take back a [tactics] event from your discard pile, then discard a card from hand. The group has 3 uses a game.',
      on: after('declaredAttacker', self),
      limit: { per: 'game', times: 3, over: 'group' },
      effect: andThen(
        choose(discardPileOf(you).that(ofType('event'), ofSphere('tactics')), toHand),
        discardACard,
      ),
    }),
  },
);

export const erestor = leadership.ally(
  {
    id: '51223bd0-ffd1-11df-a976-0801211c9008',
    number: 77,
    name: 'Erestor',
    unique: true,
    copies: 3,
    cost: 4,
    willpower: 2,
    attack: 0,
    defense: 1,
    hitPoints: 3,
    traits: ['Noldor'],
  },
  {
    study: action({
      label: 'Once a round, discard a card from hand: draw a card.',
      limit: oncePerRound,
      cost: discardACard,
      effect: draw(you, 1),
    }),
  },
);

export const freshTracks = leadership.event(
  {
    id: '51223bd0-ffd1-11df-a976-0801211c9012',
    number: 78,
    name: 'Fresh Tracks',
    copies: 3,
    cost: 1,
  },
  {
    track: response({
      label:
        'An enemy just added to the staging area takes 1 damage, and engagement checks pass it over this round.',
      on: after('entersStaging', enemies),
      effect: seq(damage(thatCard, 1), untilEndOfRound(rule('cannot.engageByCheck', thatCard))),
    }),
  },
);

export const ereborBattleMaster = tactics.ally(
  {
    id: '51223bd0-ffd1-11df-a976-0801211c9007',
    number: 79,
    name: 'Erebor Battle Master',
    copies: 3,
    cost: 3,
    willpower: 0,
    attack: 1,
    defense: 1,
    hitPoints: 2,
    traits: ['Dwarf', 'Warrior'],
  },
  {
    comrades: constant({
      label: 'Each of your other Dwarf allies gives him +1 [attack], up to +4.',
      rules: [
        gets(
          self,
          'attack',
          lesserOf(4, count(allies.of(you).that(hasTrait('Dwarf')).except(self))),
        ),
      ],
    }),
  },
);

export const ringMail = tactics.attachment(
  {
    id: '51223bd0-ffd1-11df-a976-0801211c9021',
    number: 80,
    name: 'Ring Mail',
    copies: 3,
    cost: 2,
    traits: ['Item', 'Armor'],
    keywords: { restricted: true },
  },
  {
    attach: attachTo(
      characters.that(hasTrait('Dwarf', 'Hobbit')),
      'Goes on a Dwarf or Hobbit character.',
    ),
    bonus: constant({
      label: 'That character has +1 [defense] and 1 more hit point.',
      rules: [gets(host, 'defense', 1), gets(host, 'hitPoints', 1)],
    }),
  },
);

export const outOfSight = spirit.event(
  {
    id: '51223bd0-ffd1-11df-a976-0801211c9020',
    number: 81,
    name: 'Out of Sight',
    copies: 3,
    cost: 5,
    keywords: { secrecy: 3 },
  },
  {
    hide: action({
      label: 'This phase, none of the enemies now engaged with you can attack you.',
      effect: untilEndOfPhase(rule('cannot.attack', engagedWith(you), you)),
    }),
  },
);

export const everMyHeartRises = spirit.attachment(
  {
    id: '51223bd0-ffd1-11df-a976-0801211c9009',
    number: 82,
    name: 'Ever My Heart Rises',
    copies: 3,
    cost: 0,
    traits: ['Condition'],
  },
  {
    attach: onADwarf,
    rise: response({
      label:
        'When you have travelled to a Mountain or Underground location, this card’s character readies and your threat falls by 1.',
      on: after('travelled', locations.that(hasTrait('Mountain', 'Underground'))),
      effect: seq(ready(host), lowerThreat(you, 1)),
    }),
  },
);

export const wardenOfHealing = lore.ally(
  {
    id: '51223bd0-ffd1-11df-a976-0801211c9026',
    number: 83,
    name: 'Warden of Healing',
    copies: 3,
    cost: 2,
    willpower: 1,
    attack: 0,
    defense: 1,
    hitPoints: 1,
    traits: ['Gondor', 'Healer'],
  },
  {
    heal: action({
      label:
        'Exhaust him: up to 2 characters each heal 1 damage. You may then pay 2 [lore] resources to ready him.',
      cost: exhaust(self),
      effect: andThen(
        choose(characters, (chosen) => heal(chosen, 1), { count: 2, upTo: true }),
        may('Pay 2 to ready him', toDo(pay(2, 'lore'), ready(self))),
      ),
    }),
  },
);

export const wordOfCommand = lore.event(
  {
    id: '51223bd0-ffd1-11df-a976-0801211c9027',
    number: 84,
    name: 'Word of Command',
    copies: 3,
    cost: 1,
  },
  {
    search: action({
      label: 'Exhaust one of your Istari characters: take any card from your deck, then shuffle.',
      cost: choose(characters.of(you).that(hasTrait('Istari')), exhaust),
      effect: search(deckOf(you), toHand),
    }),
  },
);

export const loveOfTales = lore.attachment(
  {
    id: '51223bd0-ffd1-11df-a976-0801211c9019',
    number: 85,
    name: 'Love of Tales',
    copies: 3,
    cost: 0,
    traits: ['Condition'],
  },
  {
    attach: attachTo(
      heroes.that(ofSphere('lore'), lacksThisAttachment),
      'Goes on a [lore] hero that has no other copy.',
    ),
    listen: response({
      label: 'When anyone has played a Song, exhaust this: its hero gains 1 resource.',
      on: after('played', anyCard.that(hasTrait('Song'))),
      cost: exhaust(self),
      effect: addResources(host, 1),
    }),
  },
);
