import {
  adds,
  addToStaging,
  after,
  asSoonAs,
  attackingEnemy,
  cardMakers,
  constant,
  dealShadows,
  eachPlayer,
  enemies,
  exists,
  forced,
  forEachPlayer,
  ifSo,
  none,
  numberOfPlayers,
  quest,
  redirect,
  removeProgress,
  revealCards,
  rule,
  self,
  seq,
  setup,
  shadow,
  shuffleEncounterDeck,
  times,
  titled,
  whenRevealed,
  win,
  wouldGoToDiscard,
} from '#main/engine/script/index.ts';
import { fromEncounterDeck, orIfUndefended } from '../common.ts';
import { coreSet } from './set.ts';

const {
  enemy,
  location,
  treachery,
  quest: stage,
} = cardMakers(coreSet, { encounterSet: 'Journey Along the Anduin' });

export const mistyMountainGoblins = enemy(
  {
    number: 111,
    name: 'Misty Mountain Goblins',
    copies: 3,
    engagementCost: 15,
    threat: 2,
    attack: 2,
    defense: 1,
    hitPoints: 3,
    traits: ['Goblin', 'Orc'],
  },
  {
    harry: forced({
      label: 'After each of its attacks, the quest loses 1 progress.',
      on: after('attacked', self),
      effect: removeProgress(quest, 1),
    }),
    shadow: shadow({
      label: 'The quest loses 1 progress, or 3 if undefended.',
      effect: removeProgress(quest, orIfUndefended(1, 3)),
    }),
  },
);

export const massingAtNight = treachery(
  { number: 112, name: 'Massing at Night', easyCopies: 0 },
  {
    revealed: whenRevealed({
      label: 'One more encounter card is revealed for each player.',
      effect: revealCards(numberOfPlayers),
    }),
    shadow: shadow({
      label: 'The attacker gets one more shadow card for each player.',
      effect: dealShadows(attackingEnemy, numberOfPlayers),
    }),
  },
);

export const banksOfTheAnduin = location(
  {
    number: 113,
    name: 'Banks of the Anduin',
    copies: 2,
    threat: 1,
    questPoints: 3,
    traits: ['Riverland'],
  },
  {
    return: forced({
      label: 'On leaving play, it goes on top of the encounter deck and not to the discard pile.',
      on: wouldGoToDiscard(self),
      effect: redirect('deckTop'),
    }),
  },
);

export const gladdenFields = location(
  {
    number: 114,
    name: 'Gladden Fields',
    copies: 3,
    easyCopies: 1,
    threat: 3,
    questPoints: 3,
    traits: ['Marshland'],
    keywords: { victory: 3 },
  },
  {
    mire: {
      ...constant({
        label:
          'While this is the active location, every player’s threat rises by 1 more in the refresh phase.',
        from: 'active',
        rules: [adds('refreshThreat', 1, eachPlayer)],
      }),
      heading: 'forced',
    },
  },
);

const hillTrolls = enemies.that(titled('Hill Troll'));

export const toTheRiver = stage(
  { id: coreSet.idOf(133), number: 126, name: 'To the River...', stage: 1, questPoints: 8 },
  {
    setup: setup({
      label: 'Every player reveals an encounter card into the staging area.',
      effect: forEachPlayer(revealCards(1)),
    }),
    revealed: whenRevealed({
      label:
        'Unless one is in play, a Hill Troll comes from the encounter deck to the staging area.',
      effect: seq(
        ifSo(none(hillTrolls), addToStaging(fromEncounterDeck('Hill Troll'))),
        shuffleEncounterDeck,
      ),
    }),
    barred: constant({
      label: 'It cannot be defeated with a Hill Troll in play.',
      if: exists(hillTrolls),
      rules: [rule('cannot.beDefeated', self)],
    }),
  },
);

export const anduinPassage = stage(
  { id: coreSet.idOf(135), number: 127, name: 'Anduin Passage', stage: 2, questPoints: 16 },
  {
    river: constant({
      label:
        'Staging reveals one more card. There are no engagement checks, though each player may still engage an enemy by choice.',
      rules: [adds('stagingReveals', 1), rule('skip.engagementChecks')],
    }),
  },
);

export const ambushOnTheShore = stage(
  { id: coreSet.idOf(137), number: 128, name: 'Ambush on the Shore', stage: 3, questPoints: 0 },
  {
    revealed: whenRevealed({
      label: 'Two encounter cards are revealed for each player.',
      effect: revealCards(times(2, numberOfPlayers)),
    }),
    ashore: constant({
      label: 'From now on, the quest phase has no staging.',
      rules: [rule('skip.staging')],
    }),
    goal: asSoonAs({
      label: 'The players win as soon as no enemy is in play.',
      if: none(enemies),
      effect: win,
    }),
  },
);
