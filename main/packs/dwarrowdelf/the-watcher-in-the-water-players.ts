import {
  action,
  adds,
  after,
  afterYouPlayFromHand,
  andThen,
  attachTo,
  characters,
  choose,
  constant,
  draw,
  engagedWith,
  exhaust,
  exists,
  forced,
  gainsKeyword,
  gets,
  hasPrintedKeyword,
  hasTrait,
  heroes,
  host,
  ifSo,
  isInPlay,
  isUnique,
  lacksThisAttachment,
  locations,
  lowerThreat,
  minus,
  oncePerGame,
  otherPlayers,
  response,
  revealCards,
  rule,
  self,
  seq,
  shuffleIntoDeck,
  sphereMakers,
  startingThreatOf,
  statOf,
  thatCard,
  threatOf,
  titled,
  untilEndOfPhase,
  untilEndOfRound,
  X,
  you,
} from '#main/engine/script/index.ts';
import { discardThisOrACard, dwarves, isElf, onADwarfHero, onAHero } from '../common.ts';
import { heroGainsIcon, hostAttacks } from '../player-wording.ts';
import { theWatcherInTheWater } from './set.ts';

const { leadership, tactics, spirit, lore, neutral } = sphereMakers(theWatcherInTheWater);

export const aragorn = lore.hero(
  {
    id: '51223bd0-ffd1-11df-a976-0801210c9001',
    number: 53,
    name: 'Aragorn',
    threatCost: 12,
    willpower: 2,
    attack: 3,
    defense: 2,
    hitPoints: 5,
    traits: ['Dúnedain', 'Ranger'],
    keywords: { sentinel: true },
  },
  {
    reset: action({
      label: 'Once a game, your threat falls back to what it started at.',
      phase: 'refresh',
      limit: oncePerGame,
      effect: lowerThreat(you, minus(threatOf(you), startingThreatOf(you))),
    }),
  },
);

export const graveCairn = leadership.event(
  {
    id: '51223bd0-ffd1-11df-a976-0801210c9007',
    number: 54,
    name: 'Grave Cairn',
    copies: 3,
    cost: 1,
  },
  {
    honour: response({
      label:
        'When a character has left play, another gains the [attack] that it had, for this round.',
      on: after('leavesPlay', characters),
      x: statOf(thatCard, 'attack'),
      effect: choose(characters.except(thatCard), (heir) =>
        untilEndOfRound(gets(heir, 'attack', X)),
      ),
    }),
  },
);

export const swordThatWasBroken = leadership.attachment(
  {
    id: '51223bd0-ffd1-11df-a976-0801210c9018',
    number: 55,
    name: 'Sword that was Broken',
    unique: true,
    copies: 3,
    cost: 3,
    traits: ['Artifact'],
  },
  {
    attach: onAHero,
    icon: heroGainsIcon('leadership'),
    heir: constant({
      label: 'On Aragorn, it gives all your characters +1 [willpower].',
      if: exists(host.that(titled('Aragorn'))),
      rules: [gets(characters.of(you), 'willpower', 1)],
    }),
  },
);

export const watcherOfTheBruinen = tactics.ally(
  {
    id: '51223bd0-ffd1-11df-a976-0801210c9025',
    number: 56,
    name: 'Watcher of the Bruinen',
    copies: 3,
    cost: 2,
    willpower: 0,
    attack: 1,
    defense: 2,
    hitPoints: 2,
    traits: ['Noldor', 'Warrior'],
    keywords: { sentinel: true },
  },
  {
    tireless: constant({
      label: 'It stays ready when it defends.',
      rules: [rule('may.defendReady', self)],
    }),
    upkeep: forced({
      label: 'Once it has defended, discard it or a card from your hand.',
      on: after('hasDefended', self),
      effect: discardThisOrACard,
    }),
  },
);

export const rivendellBow = tactics.attachment(
  {
    id: '51223bd0-ffd1-11df-a976-0801210c9013',
    number: 57,
    name: 'Rivendell Bow',
    copies: 3,
    cost: 1,
    traits: ['Item', 'Weapon'],
  },
  {
    attach: attachTo(
      characters
        .that(isElf)
        .and(characters.that(titled('Aragorn')))
        .that(lacksThisAttachment),
      'Goes on Aragorn or a Noldor or Silvan character, one copy each.',
    ),
    ranged: constant({
      label: 'That character has Ranged.',
      rules: [gainsKeyword(host, 'ranged')],
    }),
    bonus: constant({
      label: 'If Ranged is printed on it, it has +1 [attack] against another player’s enemy.',
      if: hostAttacks(engagedWith(otherPlayers)),
      rules: [gets(host.that(hasPrintedKeyword('ranged')), 'attack', 1)],
    }),
  },
);

export const arwenUndomiel = spirit.ally(
  {
    id: '51223bd0-ffd1-11df-a976-0801210c9002',
    number: 58,
    name: 'Arwen Undómiel',
    unique: true,
    copies: 3,
    cost: 2,
    willpower: 2,
    attack: 0,
    defense: 1,
    hitPoints: 2,
    traits: ['Noldor', 'Noble'],
  },
  {
    bless: response({
      label: 'When she has exhausted, any one character has Sentinel and +1 [defense] this round.',
      on: after('exhausts', self),
      effect: choose(characters, (chosen) =>
        untilEndOfRound(gets(chosen, 'defense', 1), gainsKeyword(chosen, 'sentinel')),
      ),
    }),
  },
);

const counsellors = characters.of(you).that(isUnique, hasTrait('Noldor'));

export const elrondsCounsel = spirit.event(
  {
    id: '51223bd0-ffd1-11df-a976-0801210c9005',
    number: 59,
    name: "Elrond's Counsel",
    copies: 3,
    cost: 0,
  },
  {
    counsel: action({
      label:
        'With a unique Noldor character of your own: a different character has +1 [willpower] this phase, and your threat falls by 3.',
      if: exists(counsellors),
      effect: seq(
        choose(characters, (chosen) =>
          ifSo(exists(counsellors.except(chosen)), untilEndOfPhase(gets(chosen, 'willpower', 1))),
        ),
        lowerThreat(you, 3),
      ),
    }),
  },
);

export const shortCut = lore.event(
  { id: '51223bd0-ffd1-11df-a976-0801210c9014', number: 60, name: 'Short Cut', copies: 3, cost: 1 },
  {
    bypass: response({
      label:
        'When a location has entered play, exhaust one of your Hobbits: the location is shuffled into the encounter deck, and then another card is revealed.',
      on: after('entersPlay', locations),
      cost: choose(characters.of(you).that(hasTrait('Hobbit')), exhaust),
      effect: andThen(shuffleIntoDeck(thatCard.that(isInPlay)), revealCards(1)),
    }),
  },
);

export const legacyOfDurin = lore.attachment(
  {
    id: '51223bd0-ffd1-11df-a976-0801210c9009',
    number: 61,
    name: 'Legacy of Durin',
    unique: true,
    copies: 3,
    cost: 1,
    traits: ['Condition'],
  },
  {
    attach: onADwarfHero,
    draw: response({
      label: 'Once you have played a Dwarf character from hand, exhaust this: draw a card.',
      on: afterYouPlayFromHand(dwarves),
      cost: exhaust(self),
      effect: draw(you, 1),
    }),
  },
);

export const resourceful = neutral.attachment(
  {
    id: '51223bd0-ffd1-11df-a976-0801210c9012',
    number: 62,
    name: 'Resourceful',
    copies: 3,
    cost: 4,
    keywords: { secrecy: 3 },
  },
  {
    attach: attachTo(heroes.of(you), 'Goes on one of your heroes.'),
    income: constant({
      label: 'That hero collects one more resource every resource phase.',
      rules: [adds('extraResources', 1, host)],
    }),
  },
);
