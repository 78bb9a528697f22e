import {
  activeLocation,
  addResources,
  addToStaging,
  after,
  allies,
  amountThisRound,
  andThen,
  anyCard,
  asSoonAs,
  atEndOfPhase,
  atLeast,
  attachedTo,
  attackedEnemy,
  attackingEnemy,
  captives,
  cardMakers,
  characters,
  choose,
  constant,
  count,
  countAsUndefended,
  counter,
  damage,
  draw,
  during,
  eachPlayer,
  either,
  endThePhase,
  enemies,
  exists,
  firstPlayer,
  forced,
  forEachPlayer,
  gets,
  heroes,
  holdCaptive,
  ifSo,
  intending,
  is,
  isCommitted,
  isIn,
  isNot,
  limitTo,
  lingering,
  lose,
  makeActive,
  minus,
  none,
  objectives,
  ofSphere,
  ofType,
  passive,
  quest,
  response,
  revealThese,
  rule,
  self,
  seq,
  setAsideCards,
  setup,
  shadow,
  shuffleEncounterDeck,
  stagingArea,
  start,
  titled,
  travel,
  whenRevealed,
  whenRevealedOnSideA,
  would,
  wouldLeave,
  you,
} from '#main/engine/script/index.ts';
import {
  attackerGets,
  fromEncounterDeck,
  noAttachments,
  revealAnother,
  searchEncounters,
  shadowAttacksAgain,
  shadowIfItKills,
  uncancellable,
} from '../common.ts';
import { theTreasonOfSaruman, isUrukHai } from './set.ts';

const {
  enemy,
  location,
  objective,
  quest: stage,
  treachery,
} = cardMakers(theTreasonOfSaruman, { encounterSet: 'The Uruk-hai' });

const pursuit = counter('Pursuit value');
const theCaptor = enemies.that(titled('Uglúk'));
const theMarch = objectives.that(titled('To Isengard!'));

const xIsThePursuit = constant({
  label: 'Its quest points are the pursuit value.',
  rules: [gets(self, 'questPoints', pursuit.value)],
});

export const followTheOrcs = stage(
  {
    id: '769838b7-51c6-4a7e-8f10-c39524b3a9c5',
    number: 69,
    name: 'Follow the Orcs',
    stage: 1,
    questPoints: 'X',
  },
  {
    setup: setup({
      label:
        'An Eastemnet starts active, with Uglúk and To Isengard! in the staging area. Every player gives up one of their own heroes as a Captive. The pursuit value starts at 10.',
      effect: seq(
        makeActive(fromEncounterDeck('Eastemnet')),
        addToStaging(setAsideCards.that(titled('To Isengard!'))),
        addToStaging(setAsideCards.that(titled('Uglúk'))),
        shuffleEncounterDeck,
        forEachPlayer(
          choose(heroes.of(you).that(isNot(ofSphere('fellowship'))), (hero) =>
            holdCaptive(hero, theMarch),
          ),
        ),
        pursuit.add(10),
      ),
    }),
    x: xIsThePursuit,
    ahead: constant({
      label: 'Uglúk stays in the staging area and takes no damage.',
      rules: [rule('cannot.leaveStaging', theCaptor), rule('cannot.beDamaged', theCaptor)],
    }),
    outrun: forced({
      label: 'As the combat phase ends, each staged enemy adds 1 to the pursuit value.',
      on: atEndOfPhase('combat'),
      effect: pursuit.add(count(stagingArea.that(ofType('enemy')))),
    }),
  },
);

export const rescueTheCaptives = stage(
  {
    id: '080f86b2-8cea-4134-8e79-de6312b51ed6',
    number: 70,
    name: 'Rescue the Captives',
    stage: 2,
    questPoints: 'X',
  },
  {
    guards: whenRevealedOnSideA({
      label:
        'Every player reveals an Uruk-hai enemy of their choice from the encounter deck or its discard pile.',
      effect: forEachPlayer(searchEncounters(isUrukHai, revealThese)),
    }),
    x: xIsThePursuit,
    gaining: response({
      label: 'Each enemy defeated takes 1 off the pursuit value.',
      on: after('destroyed', enemies),
      effect: intending('progress', pursuit.add(-1)),
    }),
    barred: constant({
      label:
        'It cannot be defeated with Uglúk in play. Defeating it frees the Captives and wins the game.',
      if: exists(theCaptor),
      rules: [rule('cannot.beDefeated', self)],
    }),
  },
);

export const toIsengard = objective(
  { id: '1371a0af-e085-42e4-8cd7-a2007da158e1', number: 22, name: 'To Isengard!' },
  {
    bound: constant({
      label: 'Captives are in play, with no text and no controller.',
      rules: [rule('blank', captives)],
    }),
    tooLate: asSoonAs({
      label: 'The game is lost if no Captive is left.',
      if: none(captives),
      effect: lose,
    }),
    march: forced({
      label:
        'As the refresh phase ends, the pursuit value rises by 1. If it is then 30 or more, the game is lost.',
      on: atEndOfPhase('refresh'),
      effect: andThen(pursuit.add(1), ifSo(atLeast(pursuit.value, 30), lose)),
    }),
  },
);

export const ugluk = enemy(
  {
    id: 'c0fd82d5-1d87-4120-9b4b-37f81c1b2c9c',
    number: 23,
    name: 'Uglúk',
    unique: true,
    engagementCost: 10,
    threat: 3,
    attack: 5,
    defense: 1,
    hitPoints: 6,
    traits: ['Orc', 'Uruk-hai'],
    keywords: { toughness: 3, victory: 5 },
  },
  {
    bare: noAttachments,
    fearsome: constant({
      label: 'No ally can attack him or defend against him.',
      if: is(self, attackingEnemy.and(attackedEnemy)),
      rules: [rule('cannot.joinThisAttack', allies)],
    }),
  },
);

const hisCaptive = attachedTo(self).that(isIn(captives));

export const grishnakh = enemy(
  {
    id: '0cb6d866-50dd-4eb0-a86a-8ed84bfeae0e',
    number: 24,
    name: 'Grishnákh',
    unique: true,
    easyCopies: 0,
    engagementCost: 40,
    threat: 4,
    attack: 3,
    defense: 4,
    hitPoints: 5,
    traits: ['Orc', 'Mordor'],
    keywords: { victory: 3 },
  },
  {
    seizes: forced({
      label: 'As he enters play, he takes the Captive that the first player chooses.',
      on: after('entersPlay', self),
      effect: choose(captives, (captive) => holdCaptive(captive, self), { by: firstPlayer }),
    }),
    drops: passive({
      label: 'If he is defeated, that Captive goes back under To Isengard!',
      on: wouldLeave(self, 'destroyed'),
      effect: holdCaptive(hisCaptive, theMarch),
    }),
    torments: forced({
      label: 'As the quest phase ends, his Captive takes 1 damage.',
      on: atEndOfPhase('quest'),
      effect: damage(hisCaptive, 1),
    }),
  },
);

export const ugluksUrukHai = enemy(
  {
    id: 'eff34048-3186-4613-b841-0cc29cfd357b',
    number: 25,
    name: "Uglúk's Uruk-hai",
    copies: 3,
    easyCopies: 1,
    engagementCost: 38,
    threat: 2,
    attack: 4,
    defense: 2,
    hitPoints: 5,
    traits: ['Orc', 'Uruk-hai'],
    keywords: { peril: true, toughness: 1, archery: 1 },
  },
  {
    revealed: whenRevealed({
      label: 'The pursuit value rises by 3, or else you reveal one more card.',
      effect: either({ pursuit: ['Pursuit value +3', pursuit.add(3)], reveal: revealAnother }),
    }),
  },
);

const detour = travel({ label: 'The pursuit value rises by 1.', effect: pursuit.add(1) });

export const theWold = location(
  {
    id: 'eb3b5fc0-02a5-4e28-8744-c1e1b4553763',
    number: 26,
    name: 'The Wold',
    copies: 3,
    threat: 2,
    questPoints: 2,
    traits: ['Plains', 'Hills'],
  },
  {
    tracks: response({
      label: 'Once it is explored as the active location, everyone draws a card.',
      on: after('explored', self),
      if: is(self, activeLocation),
      effect: draw(eachPlayer, 1),
    }),
    travel: detour,
  },
);

export const eastemnet = location(
  {
    id: '8bfc0f18-87f6-410b-b3b1-8486ca3627c7',
    number: 27,
    name: 'Eastemnet',
    copies: 3,
    threat: 2,
    questPoints: 3,
    traits: ['Plains'],
  },
  {
    heartens: response({
      label: 'Once it is explored as the active location, every hero gains a resource.',
      on: after('explored', self),
      if: is(self, activeLocation),
      effect: addResources(heroes, 1),
    }),
    travel: detour,
  },
);

const shadowOfDelay = shadowIfItKills({
  label: 'The attacker has +1 [attack]. If it destroys a character, the pursuit value rises by 1.',
  now: attackerGets(1),
  effect: pursuit.add(1),
});

export const plainsOfRohan = location(
  {
    id: '0bd34136-ae3d-44aa-b48f-7190c14f4b3b',
    number: 28,
    name: 'Plains of Rohan',
    copies: 4,
    easyCopies: 3,
    threat: 'X',
    questPoints: 4,
    traits: ['Plains'],
  },
  {
    x: constant({
      label: 'X is how many locations the staging area holds.',
      rules: [gets(self, 'threat', count(stagingArea.that(ofType('location'))))],
    }),
    ...shadowOfDelay,
  },
);

export const banksOfEntwash = location(
  {
    id: '8042f7de-6fed-49cf-95be-450f0fae1601',
    number: 29,
    name: 'Banks of Entwash',
    copies: 2,
    threat: 3,
    questPoints: 5,
    traits: ['Plains', 'River'],
  },
  {
    slow: forced({
      label: 'Whenever it receives progress, the pursuit value rises by 1.',
      on: after('progressPlaced', self),
      effect: pursuit.add(1),
    }),
    shadow: shadow({
      label: 'The pursuit value rises by 1, or else the attack counts as undefended.',
      effect: either({
        pursuit: ['Pursuit value +1', pursuit.add(1)],
        undefended: ['Count it as undefended', countAsUndefended],
      }),
    }),
  },
);

const questers = characters.that(isCommitted);

export const restByNight = treachery(
  { id: '0f02460f-4ab8-4060-b520-0f82cbb8ce37', number: 30, name: 'Rest by Night?', copies: 2 },
  {
    revealed: whenRevealed({
      label:
        'The quest phase ends now and the pursuit value rises by 3, or else every questing character takes 1 damage.',
      effect: either({
        rest: [
          'End the phase, pursuit value +3',
          seq(ifSo(during('quest'), endThePhase), pursuit.add(3)),
        ],
        run: ['1 damage to each questing character', damage(questers, 1)],
      }),
    }),
    uncancellable,
  },
);

export const strangeWeariness = treachery(
  {
    id: '4530258b-c362-4efe-a0c0-92a4f74c75b3',
    number: 31,
    name: 'Strange Weariness',
    copies: 2,
    easyCopies: 1,
    traits: ['Enchantment'],
  },
  {
    revealed: whenRevealed({
      label: 'For this round, questing characters have -1 [willpower].',
      effect: start('weary', 'round'),
    }),
    weary: lingering(
      constant({
        label: 'Questing characters have -1 [willpower].',
        rules: [gets(questers, 'willpower', -1)],
      }),
    ),
    shadow: shadowAttacksAgain,
  },
);

export const unseenBarrier = treachery(
  {
    id: '1fbeb20b-0018-4d18-ab53-66982543b04b',
    number: 32,
    name: 'Unseen Barrier',
    copies: 2,
    traits: ['Enchantment'],
  },
  {
    revealed: whenRevealed({
      label:
        'The quest takes at most 3 progress in all this round. The active location is not limited.',
      effect: start('barrier', 'round'),
    }),
    barrier: lingering(
      passive({
        label: 'The quest takes at most 3 progress in all this round.',
        on: would('progressPlaced', quest),
        effect: limitTo(minus(3, amountThisRound('progressPlaced', anyCard.that(ofType('quest'))))),
      }),
    ),
    ...shadowOfDelay,
  },
);
