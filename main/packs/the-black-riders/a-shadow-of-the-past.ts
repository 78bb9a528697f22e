import {
  activeLocation,
  adds,
  addToStaging,
  after,
  allies,
  amountIf,
  anyCard,
  attach,
  attacksPlayer,
  beingRevealed,
  cannotHold,
  cardMakers,
  characters,
  choose,
  constant,
  count,
  countAsUndefended,
  discard,
  draw,
  either,
  encounterDiscardPile,
  engage,
  engagedWith,
  exists,
  forced,
  forEachPlayer,
  fromTheLastPlayer,
  gets,
  hasTrait,
  heroes,
  hiders,
  hidingPlayer,
  host,
  ifSo,
  is,
  isIn,
  isNot,
  isUnique,
  lacksThisAttachment,
  locations,
  makeActive,
  makeHideTest,
  none,
  numberOfPlayers,
  ofType,
  passive,
  placeProgress,
  playerEngagedWith,
  ready,
  removeFromQuest,
  response,
  returnToStaging,
  revealThese,
  rule,
  self,
  seq,
  setAsideCards,
  setup,
  shadow,
  shuffleEncounterDeck,
  shuffleIntoDeck,
  stagingArea,
  thatPlayer,
  times,
  titled,
  travel,
  travelTo,
  victoryDisplay,
  when,
  whenRevealed,
  whenRevealedOnSideA,
  win,
  you,
  youFailedToHideThis,
} from '#main/engine/script/index.ts';
import {
  attackerGets,
  conditionOnceAttached,
  fromEncounterDeck,
  immune,
  mayIfSeveralPlayers,
  searchEncounters,
  shadowReturnsAttacker,
} from '../common.ts';
import { theBlackRiders, nazgul } from './set.ts';

const {
  enemy,
  location,
  quest: stage,
  treachery,
} = cardMakers(theBlackRiders, { encounterSet: 'A Shadow of the Past' });

const failedThisRound = youFailedToHideThis('round');

const ridersCloseIn = passive({
  label:
    'A player who fails a Hide test is engaged by every staged Nazgûl, and by one that is being revealed.',
  on: when('hideFailed'),
  effect: engage(stagingArea.and(beingRevealed).that(ofType('enemy'), hasTrait('Nazgûl')), {
    player: thatPlayer,
  }),
});

const anotherRider = whenRevealed({
  label:
    'The first player reveals a Black Rider from the encounter deck or its discard pile. That cannot be cancelled.',
  effect: searchEncounters(titled('Black Rider'), (rider) =>
    revealThese(rider, { uncancellable: true }),
  ),
});

export const threeIsCompany = stage(
  {
    id: '6b34adb4-b510-4db9-aaba-9a1876626dce',
    number: 22,
    name: 'Three is Company',
    stage: 1,
    questPoints: 1,
  },
  {
    setup: setup({
      label:
        'A Black Rider starts in the staging area, Bag End active, and Bucklebury Ferry set aside.',
      effect: seq(
        addToStaging(fromEncounterDeck('Black Rider')),
        makeActive(fromEncounterDeck('Bag End')),
        shuffleEncounterDeck,
      ),
    }),
    closeIn: ridersCloseIn,
    barred: constant({
      label: 'It cannot be defeated until Bag End has reached the victory display.',
      if: none(victoryDisplay.that(titled('Bag End'))),
      rules: [rule('cannot.beDefeated', self)],
    }),
  },
);

export const aShortcutToMushrooms = stage(
  {
    id: '40c7a675-d48f-4e71-8818-5f0ffb9fa0dd',
    number: 23,
    name: 'A Shortcut to Mushrooms',
    stage: 2,
    questPoints: 14,
  },
  {
    revealed: anotherRider,
    crowd: constant({
      label: 'Each of your allies adds 1 [threat] to your Hide tests.',
      rules: [adds('hideThreat', count(allies.of(hidingPlayer)))],
    }),
    closeIn: ridersCloseIn,
  },
);

export const escapeToBuckland = stage(
  { id: '7371cfea-03d0-4bc0-98a1-d99e0acdbf88', number: 24, name: 'Escape to Buckland', stage: 3 },
  {
    ferry: whenRevealedOnSideA({
      label: 'Bucklebury Ferry joins the staging area.',
      effect: addToStaging(setAsideCards.that(titled('Bucklebury Ferry'))),
    }),
    revealed: anotherRider,
    closeIn: ridersCloseIn,
    slipAway: response({
      label:
        'After a Hide test is passed, a location that is not unique gets 2 progress for each player.',
      on: after('hidePassed'),
      effect: choose(locations.that(isNot(isUnique)), (place) =>
        placeProgress(place, times(2, numberOfPlayers)),
      ),
    }),
  },
);

export const bagEnd = location(
  {
    id: '0d30fbf1-6e8f-480f-9f2f-3196777f6e11',
    number: 31,
    name: 'Bag End',
    unique: true,
    threat: 0,
    questPoints: 3,
    traits: ['Shire'],
    keywords: { victory: 1 },
  },
  {
    farewell: response({
      label: 'Once it has left play, every player draws a card per Hobbit hero of theirs.',
      on: after('leavesPlay', self),
      effect: forEachPlayer(draw(you, count(heroes.of(you).that(hasTrait('Hobbit'))))),
    }),
  },
);

export const woodyEnd = location(
  {
    id: 'b194fe1c-18c8-47d2-a674-8e209339c7e2',
    number: 32,
    name: 'Woody End',
    unique: true,
    threat: 1,
    questPoints: 1,
    traits: ['Forest'],
    keywords: { victory: 1 },
  },
  {
    cover: constant({
      label: 'While it is active, Hide tests discard one card fewer.',
      if: is(self, activeLocation),
      rules: [adds('hideValue', -1)],
    }),
  },
);

export const stockBrook = location(
  {
    id: '2b38254c-e992-4fb5-89e8-e7f636658ce0',
    number: 33,
    name: 'Stock-Brook',
    unique: true,
    threat: 1,
    questPoints: 5,
    traits: ['Forest', 'Stream'],
    keywords: { victory: 1 },
  },
  {
    revealed: whenRevealed({
      label: 'The players travel here at once. Any active location goes back to the staging area.',
      effect: travelTo(self),
    }),
  },
);

export const bamfurlong = location(
  {
    id: '82c68020-eb2e-4853-9919-df3066d13721',
    number: 34,
    name: 'Bamfurlong',
    unique: true,
    threat: 2,
    questPoints: 2,
    traits: ['Shire'],
    keywords: { victory: 1 },
  },
  {
    shelter: response({
      label: 'On arriving here, every player who faces a Nazgûl may ready one of their heroes.',
      on: after('travelled', self),
      effect: forEachPlayer(
        ifSo(
          is(nazgul, engagedWith(you)),
          mayIfSeveralPlayers('Ready a hero', choose(heroes.of(you), ready)),
        ),
      ),
    }),
  },
);

export const buckleburyFerry = location(
  {
    id: '53ac8ba6-0487-4b1f-91e9-cf7ca9e7c1d0',
    number: 35,
    name: 'Bucklebury Ferry',
    unique: true,
    threat: 3,
    questPoints: 9,
    traits: ['River'],
  },
  {
    immune,
    last: constant({
      label: 'Nobody can travel here while another location is in play.',
      if: exists(locations.except(self)),
      rules: [rule('cannot.beTravelledTo', self)],
    }),
    travel: travel({ label: 'The first player makes a Hide 3 test.', effect: makeHideTest(3) }),
    goal: passive({
      label: 'Exploring it wins the game.',
      on: when('explored', self),
      effect: win,
    }),
  },
);

const shadowOfTheHunt = shadow({
  label: 'The attacker has +1 [attack], or +2 if you failed a Hide test in this round.',
  effect: attackerGets(amountIf(failedThisRound, 2, 1)),
});

export const greenHillCountry = location(
  {
    id: '98dff367-a068-4aac-a46b-7dc201aff42d',
    number: 36,
    name: 'Green Hill Country',
    copies: 3,
    threat: 2,
    questPoints: 3,
    traits: ['Forest'],
  },
  {
    cover: constant({
      label: 'While it is active, each character in a Hide test has +1 [willpower].',
      if: is(self, activeLocation),
      rules: [gets(hiders, 'willpower', 1)],
    }),
    shadow: shadowOfTheHunt,
  },
);

export const stockRoad = location(
  {
    id: '8df24501-bfd8-4602-92e1-61f5d5cf7035',
    number: 37,
    name: 'Stock Road',
    copies: 3,
    easyCopies: 1,
    threat: 3,
    questPoints: 3,
    traits: ['Road'],
  },
  {
    exposed: constant({
      label: 'From the staging area, it adds 2 [threat] to every Hide test.',
      if: is(self, stagingArea),
      rules: [adds('hideThreat', 2)],
    }),
    travel: travel({ label: 'The first player makes a Hide 1 test.', effect: makeHideTest(1) }),
  },
);

export const theMarish = location(
  {
    id: '409bc89e-b5af-4626-ade6-60bcfcb290b7',
    number: 38,
    name: 'The Marish',
    copies: 2,
    easyCopies: 1,
    threat: 3,
    questPoints: 4,
    traits: ['Marshland'],
  },
  {
    regroup: forced({
      label:
        'After each failed Hide test, a discarded Nazgûl is shuffled back into the encounter deck.',
      on: after('hideFailed'),
      effect: choose(
        encounterDiscardPile.that(ofType('enemy'), hasTrait('Nazgûl')),
        shuffleIntoDeck,
      ),
    }),
    shadow: shadowOfTheHunt,
  },
);

export const blackRider = enemy(
  {
    id: '57107fd1-0092-41d3-ae9d-8ff6c06933eb',
    number: 39,
    name: 'Black Rider',
    copies: 5,
    easyCopies: 3,
    engagementCost: 35,
    threat: 4,
    attack: 5,
    defense: 4,
    hitPoints: 6,
    traits: ['Nazgûl'],
    keywords: { hide: 2 },
  },
  {
    dread: constant({
      label: 'Only Morgul cards can be attached to it.',
      rules: [cannotHold(self, anyCard.that(isNot(hasTrait('Morgul'))))],
    }),
    pounces: forced({
      label: 'When its player fails a Hide test, it attacks at once.',
      on: after('hideFailed'),
      // Asked as it resolves, since the same failure may have just made it engage.
      effect: ifSo(is(self, engagedWith(thatPlayer)), attacksPlayer(self, thatPlayer)),
    }),
  },
);

export const evilCrow = enemy(
  {
    id: 'ff597a85-6a02-4301-a9dc-4dcb4cf9b626',
    number: 40,
    name: 'Evil Crow',
    copies: 3,
    engagementCost: 25,
    threat: 2,
    attack: 0,
    defense: 1,
    hitPoints: 2,
    traits: ['Creature'],
  },
  {
    caws: constant({
      label: 'The Hide tests of its engaged player discard one more card.',
      rules: [adds('hideValue', 1, playerEngagedWith(self))],
    }),
    shadow: shadow({
      label: 'The attack counts as undefended if you failed a Hide test in this round.',
      effect: ifSo(failedThisRound, countAsUndefended),
    }),
  },
);

export const crawlingTowardsHim = treachery(
  {
    id: '79b5dd16-2427-4950-94e9-46905eebe56d',
    number: 41,
    name: 'Crawling Towards Him',
    copies: 3,
    easyCopies: 2,
    keywords: { peril: true, hide: 2 },
  },
  {
    revealed: whenRevealed({
      label: 'All of your characters leave the quest if you failed a Hide test in this phase.',
      effect: ifSo(youFailedToHideThis('phase'), removeFromQuest(characters.of(you))),
    }),
    ...shadowReturnsAttacker,
  },
);

export const huntingForTheRing = treachery(
  {
    id: 'a46578d6-303e-4f35-9a11-8b9f807427ba',
    number: 42,
    name: 'Hunting For The Ring',
    copies: 3,
    keywords: { doomed: 2 },
  },
  {
    revealed: whenRevealed({
      label:
        'From the last player to the first, each sends one of their engaged Nazgûl back to the staging area, or else makes a Hide 2 test.',
      effect: forEachPlayer(
        either({
          return: [
            'Send a Nazgûl back',
            choose(engagedWith(you).that(isIn(nazgul)), returnToStaging),
          ],
          hide: ['Make a Hide 2 test', makeHideTest(2)],
        }),
        fromTheLastPlayer,
      ),
    }),
  },
);

export const haveYouSeenBaggins = treachery(
  {
    id: '3104ef1f-4f1c-4603-87cb-f3a70f5e6710',
    number: 43,
    name: 'Have You Seen Baggins?',
    copies: 2,
    easyCopies: 0,
    keywords: { peril: true, surge: true },
  },
  {
    revealed: whenRevealed({
      label: 'Put it on any hero that has no copy of it.',
      effect: choose(heroes.that(lacksThisAttachment), (hero) => attach(self, hero)),
    }),
    condition: conditionOnceAttached,
    betrayed: forced({
      label: 'The hero is discarded if anyone fails a Hide test.',
      on: after('hideFailed'),
      effect: discard(host),
    }),
  },
);
