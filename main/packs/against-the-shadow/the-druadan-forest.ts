import {
  adds,
  addToStaging,
  ALL,
  allies,
  anyCard,
  asSoonAs,
  atLeast,
  attachedTo,
  attachments,
  attackingEnemy,
  cardMakers,
  characters,
  choose,
  constant,
  count,
  damage,
  defenders,
  discard,
  enemies,
  engagedWith,
  exhaust,
  exists,
  forEachPlayer,
  gainsKeyword,
  gets,
  hasTokens,
  hasTrait,
  heroes,
  is,
  isCommitted,
  isInStaging,
  isNot,
  isPlayerCard,
  keywordValue,
  lingering,
  meets,
  none,
  numberOfPlayers,
  orElse,
  pay,
  placeProgress,
  removeFromQuest,
  removeTokens,
  returnToStaging,
  revealCards,
  rule,
  self,
  seq,
  setAside,
  setAsideCards,
  setup,
  shadow,
  shuffleEncounterDeck,
  spend,
  start,
  statOf,
  target,
  titled,
  tokensOn,
  toVictoryDisplay,
  travel,
  unlessPaid,
  using,
  victoryDisplay,
  whenRevealed,
  whenRevealedOnSideA,
  whereX,
  X,
  you,
  type Amount,
  type Cards,
} from '#main/engine/script/index.ts';
import {
  attackerGets,
  attackerGetsTwo,
  eachPlayerPaysToTravel,
  fromEncounterDeck,
  shadowAfterTheAttack,
  surgeUnlessCaused,
} from '../common.ts';

const {
  enemy,
  location,
  treachery,
  quest: stage,
} = cardMakers({ pack: 'The Drúadan Forest' }, { encounterSet: 'The Druadan Forest' });

const CHIEF = 'Drû-buri-Drû';
const woses = enemies.that(hasTrait('Wose'));
const penniless = heroes.that(isNot(hasTokens('resources')));

export const thePursuit = stage(
  {
    id: '71079813-3afe-41b7-8746-92dcc1f91084',
    number: 42,
    name: 'The Pursuit',
    stage: 1,
    questPoints: 11,
  },
  {
    setup: setup({
      label: 'Drû-buri-Drû is set aside.',
      effect: seq(setAside(fromEncounterDeck(CHIEF)), shuffleEncounterDeck),
    }),
    revealed: whenRevealed({
      label: 'One encounter card per player is revealed.',
      effect: revealCards(numberOfPlayers),
    }),
  },
);

export const anUntimelyEnd = stage(
  {
    id: '346fda89-94df-410a-8027-41eacbf27238',
    number: 43,
    name: 'An Untimely End',
    stage: 2,
    questPoints: 17,
  },
  {
    volleys: constant({
      label: 'Allies take all the Archery damage that they can before heroes take any.',
      rules: [rule('must.takeArcheryFirst', allies)],
    }),
  },
);

const wonOver = enemies.that(
  hasTokens('progress'),
  meets((foe) => atLeast(tokensOn(foe, 'progress'), statOf(foe, 'hitPoints'))),
);

export const thePassageOut = stage(
  {
    id: 'f6578eb7-1b94-458b-aba1-82b406507a4d',
    number: 44,
    name: 'The Passage Out',
    stage: 3,
    questPoints: 14,
    keywords: { siege: true },
  },
  {
    chief: whenRevealedOnSideA({
      label: 'Drû-buri-Drû enters the staging area.',
      effect: addToStaging(setAsideCards.that(titled(CHIEF))),
    }),
    parley: constant({
      label: 'Attackers count [willpower], not [attack], and give the enemy progress, not damage.',
      rules: [rule('must.beWonOver', enemies)],
    }),
    peace: asSoonAs({
      label:
        'An enemy whose progress reaches its hit points goes to the victory display, and that progress goes on this stage.',
      if: exists(wonOver),
      effect: using(wonOver.first(), (friend) =>
        whereX(tokensOn(friend, 'progress'), seq(toVictoryDisplay(friend), placeProgress(self, X))),
      ),
    }),
    barred: constant({
      label: 'Defeating it wins the game, but only with Drû-buri-Drû in the victory display.',
      if: none(victoryDisplay.that(titled(CHIEF))),
      rules: [rule('cannot.beDefeated', self)],
    }),
  },
);

export const druBuriDru = enemy(
  {
    id: '19b732b9-a26a-4535-a438-7dd83cd4ecf2',
    number: 45,
    name: 'Drû-buri-Drû',
    unique: true,
    engagementCost: 1,
    threat: 4,
    attack: 5,
    defense: 3,
    hitPoints: 6,
    traits: ['Wose'],
  },
  {
    awe: constant({
      label: 'No ally can defend against him.',
      if: is(self, attackingEnemy),
      rules: [rule('cannot.joinThisAttack', allies)],
    }),
    friend: constant({
      label:
        'He must be in the victory display for the players to win. From there he gives every character +1 [willpower] and +1 [defense].',
      from: 'victory',
      rules: [gets(characters, 'willpower', 1), gets(characters, 'defense', 1)],
    }),
  },
);

const drums = 'This phase, all the Woses engaged with you have +1 [attack].';

export const druadanDrummer = enemy(
  {
    id: 'e2c02f11-fdfb-402b-89de-1729d1364e4c',
    number: 46,
    name: 'Drúadan Drummer',
    copies: 3,
    easyCopies: 1,
    engagementCost: 40,
    threat: 0,
    attack: 1,
    defense: 2,
    hitPoints: 2,
    traits: ['Wose'],
  },
  {
    beat: constant({
      label: 'All staged Wose enemies have +2 [threat].',
      rules: [gets(woses.that(isInStaging), 'threat', 2)],
    }),
    shadow: shadow({ label: drums, effect: start('drums', 'phase') }),
    drums: lingering(
      constant({
        label: drums,
        rules: [gets(engagedWith(you).that(hasTrait('Wose')), 'attack', 1)],
      }),
    ),
  },
);

const meltAway = shadowAfterTheAttack({
  label:
    'After this attack, the attacker goes back to the staging area, unless someone pays 1 resource.',
  effect: unlessPaid(
    'Pay 1 resource',
    choose(heroes, (hero) => spend(hero, 1)),
    returnToStaging(target),
  ),
});

export const druadanElite = enemy(
  {
    id: '607c3e44-5add-4c80-bb3b-55b016b6cd0e',
    number: 47,
    name: 'Drúadan Elite',
    copies: 3,
    engagementCost: 35,
    threat: 2,
    attack: 3,
    defense: 2,
    hitPoints: 4,
    traits: ['Wose'],
    keywords: { archery: 2, prowl: 'X' },
  },
  {
    x: constant({
      label: 'Its Prowl is 1 per player.',
      rules: [gainsKeyword(self, 'prowl', numberOfPlayers)],
    }),
    ...meltAway,
  },
);

export const druadanHunter = enemy(
  {
    id: '809ff5de-8273-4491-adfb-3a27d4b316f3',
    number: 48,
    name: 'Drúadan Hunter',
    copies: 4,
    easyCopies: 2,
    engagementCost: 25,
    threat: 2,
    attack: 4,
    defense: 3,
    hitPoints: 3,
    traits: ['Wose'],
    keywords: { prowl: 1, archery: 'X' },
  },
  {
    x: constant({
      label: 'Its Archery is 1 per hero whose pool is empty.',
      rules: [gainsKeyword(self, 'archery', count(penniless))],
    }),
    shadow: attackerGetsTwo,
  },
);

export const druadanThief = enemy(
  {
    id: '85045e14-3abc-4d58-824f-249b1fb3643d',
    number: 49,
    name: 'Drúadan Thief',
    copies: 3,
    engagementCost: 5,
    threat: 2,
    attack: 2,
    defense: 1,
    hitPoints: 2,
    traits: ['Wose'],
    keywords: { surge: true, prowl: 1 },
  },
  meltAway,
);

export const ancestralClearing = location(
  {
    id: '0ebedc5b-fd8b-46b8-a2a1-1a6f739e8819',
    number: 50,
    name: 'Ancestral Clearing',
    easyCopies: 0,
    threat: 4,
    questPoints: 3,
    traits: ['Forest'],
  },
  {
    toll: constant({
      label: 'Every player card costs 1 more to play.',
      rules: [adds('cost', 1, anyCard.that(isPlayerCard))],
    }),
    travel: travel({ label: 'A hero must exhaust.', effect: choose(heroes, exhaust) }),
  },
);

export const gardenOfPoisons = location(
  {
    id: '41c3779a-a28a-44db-8b9b-bc5e81d1111a',
    number: 51,
    name: 'Garden of Poisons',
    copies: 3,
    threat: 2,
    questPoints: 3,
    traits: ['Forest'],
  },
  {
    blight: constant({
      label: 'No card effect can give a hero resources.',
      rules: [rule('cannot.gainResources', heroes)],
    }),
    travel: eachPlayerPaysToTravel,
  },
);

const archeryOf = (cards: Cards): Amount => keywordValue(cards, 'archery');

export const gladeOfCleansing = location(
  {
    id: '801078c6-56a9-45f2-b5a4-7e38cb5bc507',
    number: 52,
    name: 'Glade of Cleansing',
    copies: 3,
    easyCopies: 1,
    threat: 'X',
    questPoints: 5,
    traits: ['Forest'],
  },
  {
    bows: constant({
      label: 'Every Wose enemy has 1 more Archery.',
      rules: [gainsKeyword(woses, 'archery', 1)],
    }),
    x: constant({
      label: 'Its [threat] is the highest Archery that any one Wose enemy has.',
      rules: [gets(self, 'threat', archeryOf(woses.withMost(archeryOf).first()))],
    }),
  },
);

export const menInTheDark = treachery(
  { id: '24e431be-cde9-4f93-943a-de5e5ca9108b', number: 53, name: 'Men in the Dark', copies: 3 },
  {
    revealed: whenRevealed({
      label:
        'Every hero pays 1 resource, and one that has none takes 1 damage. If nobody is damaged, this has Surge.',
      effect: using(penniless, (debtors) =>
        seq(spend(heroes, 1), damage(debtors, 1), surgeUnlessCaused('damaged')),
      ),
    }),
    shadow: shadow({
      label: 'The attacker has +1 [attack] per hero of yours whose pool is empty.',
      effect: attackerGets(count(penniless.of(you))),
    }),
  },
);

export const starsInSky = treachery(
  {
    id: '7cbf23fd-28c4-494c-97aa-b7fed050ad8b',
    number: 54,
    name: 'Stars in Sky',
    copies: 3,
    keywords: { prowl: 2 },
  },
  {
    revealed: whenRevealed({
      label: 'Every hero on the quest pays 1 resource, and one that has none leaves the quest.',
      effect: seq(removeFromQuest(penniless), spend(heroes.that(isCommitted), 1)),
    }),
    shadow: shadow({
      label: 'The defender loses all of its resources.',
      effect: removeTokens(defenders, 'resources', ALL),
    }),
  },
);

export const leavesOnTree = treachery(
  {
    id: '9dda3cf1-e5bd-4cab-8c3b-b29db1220249',
    number: 55,
    name: 'Leaves on Tree',
    copies: 2,
    keywords: { surge: true },
  },
  {
    revealed: whenRevealed({
      label:
        'Every player pays as many resources as they have attachments. One who cannot loses all those attachments.',
      effect: forEachPlayer(orElse(pay(count(attachments.of(you))), discard(attachments.of(you)))),
    }),
    shadow: shadow({
      label: 'The defender loses one attachment.',
      effect: choose(attachedTo(defenders), discard),
    }),
  },
);
