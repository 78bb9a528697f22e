import {
  action,
  after,
  anyCard,
  attachTo,
  characters,
  choose,
  choosePlayer,
  chooseX,
  constant,
  count,
  damage,
  discard,
  draw,
  encounterDeck,
  encounterDiscardPile,
  enemies,
  engagedWith,
  exhaust,
  exists,
  gets,
  giveControl,
  hasKeyword,
  hasTrait,
  host,
  ifSo,
  inPlay,
  intending,
  isIn,
  isInStaging,
  isNot,
  isReady,
  locations,
  lowerThreat,
  ofType,
  oncePerRound,
  otherPlayers,
  passive,
  pay,
  raiseThreat,
  ready,
  response,
  rule,
  search,
  self,
  seq,
  shadowsOn,
  shuffleIntoDeck,
  spend,
  sphereMakers,
  thatOtherCard,
  thatPlayer,
  titled,
  toDo,
  toVictoryDisplay,
  untilEndOfPhase,
  when,
  X,
  you,
} from '#main/engine/script/index.ts';
import { dwarves, isElf } from '../common.ts';
import { onAHeroOf } from '../player-wording.ts';
import { roadToRivendell } from './set.ts';

const { leadership, tactics, spirit, lore, neutral } = sphereMakers(roadToRivendell);

export const elladan = tactics.hero(
  {
    id: '51223bd0-ffd1-11df-a976-0801209c9010',
    number: 28,
    name: 'Elladan',
    threatCost: 10,
    willpower: 2,
    attack: 1,
    defense: 2,
    hitPoints: 4,
    traits: ['Noldor', 'Noble', 'Ranger'],
  },
  {
    brother: constant({
      label: 'He has +2 [attack] with Elrohir in play.',
      if: exists(inPlay.that(titled('Elrohir'))),
      rules: [gets(self, 'attack', 2)],
    }),
    ready: response({
      label: 'Once he is declared an attacker, he may pay 1 of his own resources to ready.',
      on: after('declaredAttacker', self),
      cost: spend(self, 1),
      effect: ready(self),
    }),
  },
);

export const dunedainWanderer = leadership.ally({
  id: '51223bd0-ffd1-11df-a976-0801209c9009',
  number: 29,
  name: 'Dúnedain Wanderer',
  copies: 3,
  cost: 5,
  willpower: 1,
  attack: 2,
  defense: 2,
  hitPoints: 2,
  traits: ['Dúnedain', 'Ranger'],
  keywords: { ranged: true, sentinel: true, secrecy: 3 },
});

export const lureOfMoria = leadership.event(
  {
    id: '51223bd0-ffd1-11df-a976-0801209c9015',
    number: 30,
    name: 'Lure of Moria',
    copies: 3,
    cost: 3,
  },
  {
    ready: action({ label: 'Every Dwarf character readies.', effect: ready(dwarves) }),
  },
);

export const rivendellBlade = tactics.attachment(
  {
    id: '51223bd0-ffd1-11df-a976-0801209c9023',
    number: 31,
    name: 'Rivendell Blade',
    copies: 3,
    cost: 1,
    traits: ['Item', 'Weapon'],
    keywords: { restricted: true },
  },
  {
    attach: attachTo(characters.that(isElf), 'Goes on a Noldor or Silvan character.'),
    pierce: passive({
      label: 'An enemy that its character attacks has −2 [defense] for the rest of the phase.',
      on: when('declaredAttacker', host),
      effect: untilEndOfPhase(gets(thatOtherCard, 'defense', -2)),
    }),
  },
);

export const hailOfStones = tactics.event(
  {
    id: '51223bd0-ffd1-11df-a976-0801209c9014',
    number: 32,
    name: 'Hail of Stones',
    copies: 3,
    cost: 1,
  },
  {
    hail: action({
      label:
        'Exhaust as many of your characters as you like: one enemy in the staging area takes that much damage.',
      effect: chooseX(
        count(characters.of(you).that(isReady)),
        toDo(
          choose(characters.of(you), exhaust, { count: X }),
          choose(enemies.that(isInStaging), (enemy) => damage(enemy, X)),
        ),
      ),
    }),
  },
);

export const riderOfTheMark = spirit.ally(
  {
    id: '51223bd0-ffd1-11df-a976-0801209c9022',
    number: 33,
    name: 'Rider of the Mark',
    copies: 3,
    cost: 3,
    willpower: 2,
    attack: 1,
    defense: 1,
    hitPoints: 2,
    traits: ['Rohan'],
  },
  {
    ride: action({
      label: 'Once a round, pay 1 [spirit] resource: another player takes control of him.',
      limit: oncePerRound,
      cost: pay(1, 'spirit'),
      effect: choosePlayer((player) => giveControl(self, player), { among: otherPlayers }),
    }),
    arrive: response({
      label:
        'When he has changed control, his new player discards a shadow card from one of their enemies.',
      on: after('changesControl', self),
      effect: intending('cancel', choose(shadowsOn(engagedWith(you)), discard)),
    }),
  },
);

export const songOfEarendil = spirit.attachment(
  {
    id: '51223bd0-ffd1-11df-a976-0801209c9026',
    number: 34,
    name: 'Song of Eärendil',
    copies: 3,
    cost: 1,
    traits: ['Song'],
  },
  {
    attach: onAHeroOf('spirit'),
    draw: response({
      label: 'On its entering play, draw a card.',
      on: after('entersPlay', self),
      effect: draw(you, 1),
    }),
    share: response({
      label: 'When another player’s threat has risen, raise yours by 1: theirs falls by 1.',
      on: after('threatRises', otherPlayers),
      cost: raiseThreat(you, 1),
      effect: lowerThreat(thatPlayer, 1),
    }),
  },
);

export const bombur = lore.ally(
  {
    id: '51223bd0-ffd1-11df-a976-0801209c9007',
    number: 35,
    name: 'Bombur',
    unique: true,
    copies: 3,
    cost: 3,
    willpower: 0,
    attack: 0,
    defense: 1,
    hitPoints: 3,
    traits: ['Dwarf'],
  },
  {
    scout: action({
      label:
        'Exhaust him: this phase, one location has −1 [threat], or adds none at all if it is Underground.',
      cost: exhaust(self),
      effect: choose(locations, (location) =>
        ifSo(
          exists(location.that(hasTrait('Underground'))),
          untilEndOfPhase(rule('cannot.addThreat', location)),
          untilEndOfPhase(gets(location, 'threat', -1)),
        ),
      ),
    }),
  },
);

export const outOfTheWild = lore.event(
  {
    id: '51223bd0-ffd1-11df-a976-0801209c9020',
    number: 36,
    name: 'Out of the Wild',
    copies: 3,
    cost: 3,
    keywords: { secrecy: 2 },
  },
  {
    remove: action({
      label:
        'Of the encounter deck’s top 5 cards, one that is no objective and has no Victory goes to the victory display. The deck is shuffled, and this card goes there too.',
      if: exists(encounterDeck),
      effect: seq(
        search(encounterDeck.first(5), toVictoryDisplay, {
          for: isIn(anyCard.that(isNot(ofType('objective')), isNot(hasKeyword('victory')))),
        }),
        toVictoryDisplay(self),
      ),
    }),
  },
);

export const theEndComes = neutral.event(
  {
    id: '51223bd0-ffd1-11df-a976-0801209c9027',
    number: 37,
    name: 'The End Comes',
    copies: 3,
    cost: 0,
  },
  {
    reshuffle: response({
      label:
        'When a Dwarf character has left play, the encounter deck takes back its discard pile and is shuffled.',
      on: after('leavesPlay', dwarves),
      effect: shuffleIntoDeck(encounterDiscardPile),
    }),
  },
);
