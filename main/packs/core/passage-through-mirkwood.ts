import {
  addToStaging,
  advanceTo,
  after,
  anyCard,
  atRandom,
  cardMakers,
  characters,
  choose,
  constant,
  draw,
  encounterDeck,
  encounterDiscardPile,
  enemies,
  exists,
  firstPlayer,
  forced,
  forEachPlayer,
  gets,
  hasTrait,
  ifSo,
  passive,
  questDeck,
  raiseThreat,
  ready,
  removeFromQuest,
  response,
  rule,
  self,
  seq,
  setup,
  shadow,
  shuffleEncounterDeck,
  titled,
  undefended,
  untilEndOfRound,
  when,
  whenRevealed,
  win,
  you,
} from '#main/engine/script/index.ts';
import { attackerGets, fromEncounterDeck, shadowDiscardsAttachment } from '../common.ts';
import { coreSet } from './set.ts';

const {
  enemy,
  location,
  quest: stage,
} = cardMakers(coreSet, { encounterSet: 'Passage Through Mirkwood' });

export const forestSpider = enemy(
  {
    number: 96,
    name: 'Forest Spider',
    copies: 4,
    engagementCost: 25,
    threat: 2,
    attack: 2,
    defense: 1,
    hitPoints: 4,
    traits: ['Creature', 'Spider'],
  },
  {
    pounce: forced({
      label: 'Once it has engaged a player, it has +1 [attack] this round.',
      on: after('engages', self),
      effect: untilEndOfRound(gets(self, 'attack', 1)),
    }),
    shadow: shadowDiscardsAttachment,
  },
);

export const eastBightPatrol = enemy(
  {
    number: 97,
    name: 'East Bight Patrol',
    engagementCost: 5,
    threat: 3,
    attack: 3,
    defense: 1,
    hitPoints: 2,
    traits: ['Goblin', 'Orc'],
  },
  {
    shadow: shadow({
      label: 'The attacker has +1 [attack]. If undefended, your threat also rises by 3.',
      effect: seq(attackerGets(1), ifSo(undefended, raiseThreat(you, 3))),
    }),
  },
);

export const blackForestBats = enemy(
  {
    number: 98,
    name: 'Black Forest Bats',
    engagementCost: 15,
    threat: 1,
    attack: 1,
    defense: 0,
    hitPoints: 2,
    traits: ['Creature'],
  },
  {
    revealed: whenRevealed({
      label: 'Every player takes any one questing character off the quest. It does not ready.',
      effect: forEachPlayer(choose(characters, removeFromQuest)),
    }),
  },
);

export const oldForestRoad = location(
  { number: 99, name: 'Old Forest Road', copies: 2, threat: 1, questPoints: 3, traits: ['Forest'] },
  {
    rest: response({
      label: 'On arriving here, the first player may ready one of their characters.',
      on: after('travelled', self),
      effect: choose(characters.of(firstPlayer), ready),
    }),
  },
);

export const forestGate = location(
  { number: 100, name: 'Forest Gate', copies: 2, threat: 2, questPoints: 4, traits: ['Forest'] },
  {
    draw: response({
      label: 'On arriving here, the first player may draw 2 cards.',
      on: after('travelled', self),
      effect: draw(firstPlayer, 2),
    }),
  },
);

export const fliesAndSpiders = stage(
  { number: 119, name: 'Flies and Spiders', stage: 1, questPoints: 8 },
  {
    setup: setup({
      label: 'A Forest Spider and an Old Forest Road start in the staging area.',
      effect: seq(
        addToStaging(fromEncounterDeck('Forest Spider')),
        addToStaging(fromEncounterDeck('Old Forest Road')),
        shuffleEncounterDeck,
      ),
    }),
  },
);

export const aForkInTheRoad = stage(
  { id: coreSet.idOf(121), number: 120, name: 'A Fork in the Road', stage: 2, questPoints: 2 },
  {
    fork: forced({
      label: 'When this stage is defeated, one of the two last stages follows at random.',
      on: when('stageDefeated', self),
      effect: atRandom(questDeck, advanceTo),
    }),
  },
);

const isTheSpawn = titled("Ungoliant's Spawn");

export const dontLeaveThePath = stage(
  {
    id: coreSet.idOf(123),
    number: 121,
    name: '"Don\'t Leave the Path!"',
    stage: 3,
    questPoints: 0,
  },
  {
    revealed: whenRevealed({
      label:
        'Every player picks a Spider from the encounter deck or its discard pile for the staging area.',
      effect: seq(
        forEachPlayer(
          choose(encounterDeck.and(encounterDiscardPile).that(hasTrait('Spider')), addToStaging),
        ),
        shuffleEncounterDeck,
      ),
    }),
    goal: passive({
      label: 'The players win by destroying Ungoliant’s Spawn.',
      on: when('destroyed', anyCard.that(isTheSpawn)),
      effect: win,
    }),
  },
);

export const beornsPath = stage(
  { id: coreSet.idOf(125), number: 122, name: "Beorn's Path", stage: 3, questPoints: 10 },
  {
    barred: constant({
      label: 'It cannot be defeated with Ungoliant’s Spawn in play. Defeating it wins the game.',
      if: exists(enemies.that(isTheSpawn)),
      rules: [rule('cannot.beDefeated', self)],
    }),
  },
);
