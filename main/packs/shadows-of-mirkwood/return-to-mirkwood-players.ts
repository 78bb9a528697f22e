import {
  action,
  activeLocation,
  after,
  afterYouPlayFromHand,
  allies,
  andThen,
  anyOf,
  attachedTo,
  attachFaceDown,
  attackedEnemy,
  attackingAlone,
  characters,
  choose,
  chooseOne,
  constant,
  count,
  discard,
  encounterDeck,
  encounterDiscardPile,
  engagedWith,
  exhaust,
  exists,
  forEachPlayer,
  gainsKeyword,
  gets,
  happenedThisPhase,
  hasTrait,
  host,
  intending,
  isFaceDown,
  isInStaging,
  isReady,
  locations,
  lookAt,
  makeActive,
  may,
  not,
  pay,
  response,
  rule,
  self,
  shadowsOn,
  sphereMakers,
  statOf,
  thatCard,
  toDo,
  toHand,
  toTopOfDeck,
  untilEndOfPhase,
  you,
  type Cards,
  type Effect,
} from '#main/engine/script/index.ts';
import { dwarves, moveToAnotherHero, noRestrictedAttachments, onAHero } from '../common.ts';
import { onAHeroOf } from '../player-wording.ts';
import { returnToMirkwood } from './set.ts';

const { leadership, tactics, spirit, lore, neutral } = sphereMakers(returnToMirkwood);

export const dainIronfoot = leadership.hero(
  {
    id: '51223bd0-ffd1-11df-a976-0801206c9005',
    number: 116,
    name: 'Dáin Ironfoot',
    threatCost: 11,
    willpower: 1,
    attack: 2,
    defense: 3,
    hitPoints: 5,
    traits: ['Dwarf', 'Noble'],
  },
  {
    inspire: constant({
      label: 'As long as he is ready, every Dwarf character has +1 [willpower] and +1 [attack].',
      if: exists(self.that(isReady)),
      rules: [gets(dwarves, 'willpower', 1), gets(dwarves, 'attack', 1)],
    }),
  },
);

export const dunedainSignal = leadership.attachment(
  {
    id: '51223bd0-ffd1-11df-a976-0801206c9008',
    number: 117,
    name: 'Dúnedain Signal',
    copies: 3,
    cost: 1,
    traits: ['Signal'],
  },
  {
    attach: onAHero,
    sentinel: constant({
      label: 'That hero has Sentinel.',
      rules: [gainsKeyword(host, 'sentinel')],
    }),
    move: moveToAnotherHero,
  },
);

export const dawnTakeYouAll = leadership.event(
  {
    id: '51223bd0-ffd1-11df-a976-0801206c9006',
    number: 118,
    name: 'Dawn Take You All',
    copies: 3,
    cost: 2,
  },
  {
    dawn: action({
      label:
        'Before any attack has resolved: every player may discard one face-down shadow card from one of their enemies.',
      phase: 'combat',
      if: not(anyOf(happenedThisPhase('attacked'), happenedThisPhase('hasAttacked'))),
      effect: intending(
        'stopAttack',
        forEachPlayer(
          choose(shadowsOn(engagedWith(you)).that(isFaceDown), discard, { upTo: true }),
        ),
      ),
    }),
  },
);

const flock = count(attachedTo(self).that(isFaceDown));

export const eaglesOfTheMistyMountains = tactics.ally(
  {
    id: '51223bd0-ffd1-11df-a976-0801206c9009',
    number: 119,
    name: 'Eagles of the Misty Mountains',
    copies: 3,
    cost: 4,
    willpower: 2,
    attack: 2,
    defense: 2,
    hitPoints: 4,
    traits: ['Creature', 'Eagle'],
  },
  {
    unarmed: noRestrictedAttachments,
    flock: constant({
      label: 'Each of its face-down attachments gives it +1 [attack] and +1 [defense].',
      rules: [gets(self, 'attack', flock), gets(self, 'defense', flock)],
    }),
    gather: response({
      label:
        'Another Eagle character that has just left play becomes a face-down attachment on it.',
      on: after('leavesPlay', characters.that(hasTrait('Eagle')).except(self)),
      effect: attachFaceDown(thatCard, self),
    }),
  },
);

const lend = (eagle: Cards, stat: 'attack' | 'defense'): Effect =>
  untilEndOfPhase(gets(host, stat, statOf(eagle, stat)));

export const supportOfTheEagles = tactics.attachment(
  {
    id: '51223bd0-ffd1-11df-a976-0801206c9019',
    number: 120,
    name: 'Support of the Eagles',
    copies: 3,
    cost: 3,
    traits: ['Boon'],
  },
  {
    attach: onAHeroOf('tactics'),
    support: action({
      label:
        'Exhaust this: its hero gains the [attack] or the [defense] of any one Eagle ally this phase.',
      cost: exhaust(self),
      effect: choose(allies.that(hasTrait('Eagle')), (eagle) =>
        chooseOne({
          attack: ['Add its attack', lend(eagle, 'attack')],
          defense: ['Add its defense', lend(eagle, 'defense')],
        }),
      ),
    }),
  },
);

export const westRoadTraveller = spirit.ally(
  {
    id: '51223bd0-ffd1-11df-a976-0801206c9026',
    number: 121,
    name: 'West Road Traveller',
    copies: 3,
    cost: 2,
    willpower: 2,
    attack: 0,
    defense: 0,
    hitPoints: 1,
    traits: ['Rohan'],
  },
  {
    detour: response({
      label:
        'Once you have played this from hand, the active location changes places with one in the staging area.',
      on: afterYouPlayFromHand(self),
      if: exists(activeLocation),
      effect: choose(locations.that(isInStaging), makeActive),
    }),
  },
);

export const astonishingSpeed = spirit.event(
  {
    id: '51223bd0-ffd1-11df-a976-0801206c9003',
    number: 122,
    name: 'Astonishing Speed',
    copies: 3,
    cost: 3,
  },
  {
    speed: action({
      label: 'Every Rohan character has +2 [willpower] this phase.',
      effect: untilEndOfPhase(gets(characters.that(hasTrait('Rohan')), 'willpower', 2)),
    }),
  },
);

export const mirkwoodRunner = lore.ally(
  {
    id: '51223bd0-ffd1-11df-a976-0801206c9016',
    number: 123,
    name: 'Mirkwood Runner',
    copies: 3,
    cost: 3,
    willpower: 1,
    attack: 2,
    defense: 0,
    hitPoints: 2,
    traits: ['Silvan', 'Scout'],
  },
  {
    outrun: constant({
      label: 'When he attacks alone, the enemy’s [defense] is ignored.',
      if: attackingAlone(self),
      rules: [rule('cannot.countDefense', attackedEnemy)],
    }),
  },
);

export const rumourFromTheEarth = lore.event(
  {
    id: '51223bd0-ffd1-11df-a976-0801206c9017',
    number: 124,
    name: 'Rumour from the Earth',
    copies: 3,
    cost: 0,
  },
  {
    scry: action({
      label:
        'See the encounter deck’s top card. You may then pay 1 [lore] resource to take this card back.',
      effect: andThen(
        lookAt(encounterDeck.first()),
        may('Pay 1 to take it back', toDo(pay(1, 'lore'), toHand(self))),
      ),
    }),
  },
);

export const shadowOfThePast = neutral.event(
  {
    id: '51223bd0-ffd1-11df-a976-0801206c9018',
    number: 125,
    name: 'Shadow of the Past',
    copies: 3,
    cost: 2,
  },
  {
    recall: action({
      label: 'The encounter discard pile’s top card goes on top of the encounter deck.',
      effect: toTopOfDeck(encounterDiscardPile.first()),
    }),
  },
);
