import {
  action,
  after,
  allOf,
  attachTo,
  cancel,
  causedBy,
  characters,
  choose,
  choosePlayer,
  constant,
  damage,
  discard,
  during,
  engagedWith,
  exhaust,
  exists,
  forced,
  gainsKeyword,
  hasTrait,
  heal,
  heroes,
  host,
  intending,
  isReady,
  lingering,
  lowerThreat,
  oncePerPhase,
  passive,
  raiseThreat,
  ready,
  redirectDamage,
  response,
  rule,
  self,
  sphereMakers,
  start,
  target,
  thatCard,
  untilEndOfPhase,
  would,
  you,
} from '#main/engine/script/index.ts';
import { moveToAnotherHero, noRestrictedAttachments, onAHero } from '../common.ts';
import { heroGainsIcon } from '../player-wording.ts';
import { theDeadMarshes } from './set.ts';

const { leadership, tactics, spirit, lore, neutral } = sphereMakers(theDeadMarshes);

export const boromir = tactics.hero(
  {
    id: '51223bd0-ffd1-11df-a976-0801205c9002',
    number: 95,
    name: 'Boromir',
    threatCost: 11,
    willpower: 1,
    attack: 3,
    defense: 2,
    hitPoints: 5,
    traits: ['Gondor', 'Noble', 'Warrior'],
  },
  {
    ready: action({
      label: 'Once a phase, raise your threat by 1: he readies.',
      limit: oncePerPhase,
      cost: raiseThreat(you, 1),
      effect: ready(self),
    }),
    lastStand: action({
      label: 'Discard him: all of one player’s engaged enemies take 2 damage.',
      cost: discard(self),
      effect: choosePlayer((player) => damage(engagedWith(player), 2)),
    }),
  },
);

export const dunedainWatcher = leadership.ally(
  {
    id: '51223bd0-ffd1-11df-a976-0801205c9004',
    number: 96,
    name: 'Dúnedain Watcher',
    copies: 3,
    cost: 3,
    willpower: 1,
    attack: 1,
    defense: 1,
    hitPoints: 2,
    traits: ['Dúnedain'],
  },
  {
    cancel: response({
      label: 'Discard this: a shadow effect just turned up is cancelled.',
      on: would('shadowEffect'),
      cost: discard(self),
      effect: cancel,
    }),
  },
);

export const dunedainCache = leadership.attachment(
  {
    id: '51223bd0-ffd1-11df-a976-0801205c9003',
    number: 97,
    name: 'Dúnedain Cache',
    copies: 3,
    cost: 2,
    traits: ['Item'],
  },
  {
    attach: onAHero,
    ranged: constant({ label: 'That hero has Ranged.', rules: [gainsKeyword(host, 'ranged')] }),
    move: moveToAnotherHero,
  },
);

export const vassalOfTheWindlord = tactics.ally(
  {
    id: '51223bd0-ffd1-11df-a976-0801205c9022',
    number: 98,
    name: 'Vassal of the Windlord',
    copies: 3,
    cost: 1,
    willpower: 0,
    attack: 3,
    defense: 0,
    hitPoints: 1,
    traits: ['Creature', 'Eagle'],
    keywords: { ranged: true },
  },
  {
    unarmed: noRestrictedAttachments,
    depart: forced({
      label: 'Once an attack that it joined is over, it is discarded.',
      on: after('hasAttacked', self),
      effect: discard(self),
    }),
  },
);

// The singer comes first among the two heroes that the effect is started on.
const singer = target.first();

export const songOfMocking = tactics.attachment(
  {
    id: '51223bd0-ffd1-11df-a976-0801205c9016',
    number: 99,
    name: 'Song of Mocking',
    copies: 3,
    cost: 1,
    traits: ['Song'],
  },
  {
    attach: onAHero,
    mock: action({
      label:
        'Exhaust this and choose another hero: this phase, damage meant for that hero goes to this card’s hero.',
      cost: exhaust(self),
      effect: intending(
        'defense',
        choose(heroes.except(host), (spared) => start('takeDamage', 'phase', host.and(spared))),
      ),
    }),
    takeDamage: lingering(
      passive({
        label: 'The mocking hero takes the damage.',
        on: would('damaged', target.except(singer)),
        effect: redirectDamage(singer),
      }),
    ),
  },
);

export const elfhelm = spirit.ally(
  {
    id: '51223bd0-ffd1-11df-a976-0801205c9005',
    number: 100,
    name: 'Elfhelm',
    unique: true,
    copies: 3,
    cost: 4,
    willpower: 1,
    attack: 2,
    defense: 2,
    hitPoints: 3,
    traits: ['Rohan', 'Warrior'],
  },
  {
    steady: response({
      label:
        'While he is ready: when a failed quest, an encounter card or a quest card has raised your threat, lower it by 1.',
      on: after('threatRises', you),
      if: allOf(exists(self.that(isReady)), causedBy('failedQuest', 'encounterCard')),
      effect: lowerThreat(you, 1),
    }),
  },
);

export const weDoNotSleep = spirit.event(
  {
    id: '51223bd0-ffd1-11df-a976-0801205c9023',
    number: 101,
    name: 'We Do Not Sleep',
    copies: 3,
    cost: 5,
  },
  {
    tireless: action({
      label: 'This phase, the Rohan characters now in play stay ready when they commit.',
      effect: untilEndOfPhase(rule('may.commitReady', characters.that(hasTrait('Rohan')))),
    }),
  },
);

export const silvanTracker = lore.ally(
  {
    id: '51223bd0-ffd1-11df-a976-0801205c9014',
    number: 102,
    name: 'Silvan Tracker',
    copies: 3,
    cost: 3,
    willpower: 1,
    attack: 1,
    defense: 1,
    hitPoints: 3,
    traits: ['Silvan'],
  },
  {
    heal: response({
      label: 'Each Silvan character that has just readied in the refresh phase heals 1 damage.',
      on: after('readies', characters.that(hasTrait('Silvan'))),
      if: during('refresh'),
      effect: heal(thatCard, 1),
    }),
  },
);

export const fastHitch = lore.attachment(
  {
    id: '51223bd0-ffd1-11df-a976-0801205c9006',
    number: 103,
    name: 'Fast Hitch',
    copies: 3,
    cost: 1,
    traits: ['Skill'],
  },
  {
    attach: attachTo(characters.that(hasTrait('Hobbit')), 'Goes on a Hobbit character.'),
    ready: action({
      label: 'Exhaust this: its character readies.',
      cost: exhaust(self),
      effect: ready(host),
    }),
  },
);

export const songOfBattle = neutral.attachment(
  {
    id: '51223bd0-ffd1-11df-a976-0801205c9015',
    number: 104,
    name: 'Song of Battle',
    copies: 3,
    cost: 1,
    traits: ['Song'],
  },
  {
    attach: onAHero,
    icon: heroGainsIcon('tactics'),
  },
);
