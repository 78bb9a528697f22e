import {
  action,
  adds,
  addToStaging,
  after,
  anyCard,
  anyOf,
  atEndOfRound,
  atLeast,
  atRandom,
  atStartOfPhase,
  attachments,
  attachToDeck,
  cardMakers,
  characters,
  choose,
  claim,
  constant,
  controllerOf,
  count,
  damage,
  discard,
  encounterDeck,
  enemies,
  engagedWith,
  exists,
  firstPlayer,
  forced,
  happenedThisRound,
  heroes,
  host,
  ifSo,
  instead,
  is,
  isControlled,
  isIn,
  isInStaging,
  lingering,
  none,
  not,
  numberOfPlayers,
  objectives,
  ofType,
  passive,
  playerEngagedWith,
  raiseThreat,
  redirect,
  response,
  revealThese,
  rule,
  self,
  seq,
  setAside,
  setup,
  shadow,
  shuffleEncounterDeck,
  shuffleIntoDeck,
  stagingArea,
  start,
  titled,
  turnFaceDown,
  turnFaceUp,
  undefended,
  using,
  when,
  whenRevealed,
  would,
  you,
} from '#main/engine/script/index.ts';
import { conditionOnceAttached, fromEncounterDeck, noAttachmentsPlayed } from '../common.ts';
import { claimedObjectives, prisoner } from './dungeon.ts';
import { coreSet } from './set.ts';
import { eachPlayerMeetsAGuard } from './orc-guard.ts';

const {
  enemy,
  location,
  treachery,
  objective,
  quest: stage,
} = cardMakers(coreSet, { encounterSet: 'Escape from Dol Guldur' });

export const dungeonJailor = enemy(
  {
    number: 101,
    name: 'Dungeon Jailor',
    copies: 2,
    easyCopies: 0,
    engagementCost: 38,
    threat: 1,
    attack: 2,
    defense: 3,
    hitPoints: 5,
    traits: ['Dol Guldur', 'Orc'],
    keywords: { victory: 5 },
  },
  {
    confiscate: forced({
      label:
        'If a quest fails with it in the staging area, an unclaimed objective there is shuffled into the encounter deck.',
      on: after('questFails'),
      if: is(self, stagingArea),
      effect: choose(objectives.that(isInStaging).except(claimedObjectives), shuffleIntoDeck),
    }),
  },
);

export const nazgulOfDolGuldur = enemy(
  {
    number: 102,
    name: 'Nazgûl of Dol Guldur',
    engagementCost: 40,
    threat: 5,
    attack: 4,
    defense: 3,
    hitPoints: 9,
    traits: ['Nazgûl'],
  },
  {
    unbound: noAttachmentsPlayed,
    wake: forced({
      label: 'It enters the staging area when the prisoner is rescued.',
      from: 'setAside',
      on: when('turnedFaceUp', heroes),
      effect: addToStaging(self),
    }),
    dread: forced({
      label:
        'Whenever one of its shadow effects has resolved, the player engaged with it discards one of their characters.',
      on: after('shadowResolved', self),
      effect: choose(characters.of(playerEngagedWith(self)), discard),
    }),
  },
);

export const cavernGuardian = enemy(
  {
    number: 103,
    name: 'Cavern Guardian',
    copies: 2,
    engagementCost: 8,
    threat: 2,
    attack: 2,
    defense: 1,
    hitPoints: 2,
    traits: ['Undead'],
    keywords: { doomed: 1 },
  },
  {
    shadow: shadow({
      label:
        'Discard one of the attachments that you control, or all of them if undefended. Objectives go back to the staging area.',
      effect: ifSo(undefended, discard(attachments.of(you)), choose(attachments.of(you), discard)),
    }),
  },
);

export const underTheShadow = treachery(
  { number: 104, name: 'Under the Shadow', copies: 2 },
  {
    revealed: whenRevealed({
      label: 'This phase, the staging area has 1 more [threat] for each player.',
      effect: start('gloom', 'phase'),
    }),
    gloom: lingering(
      constant({
        label: 'The staging area has 1 more [threat] for each player.',
        rules: [adds('stagingThreat', numberOfPlayers)],
      }),
    ),
    shadow: shadow({
      label: 'Your threat rises by the number of enemies engaged with you.',
      effect: raiseThreat(you, count(engagedWith(you))),
    }),
  },
);

const shackle = attachToDeck(self, firstPlayer);

export const ironShackles = treachery(
  { number: 105, name: 'Iron Shackles' },
  {
    revealed: whenRevealed({ label: 'This goes on the first player’s deck.', effect: shackle }),
    condition: conditionOnceAttached,
    shackles: passive({
      label: 'The next draw from that deck discards this instead.',
      from: 'onDeck',
      on: would('draws', you),
      effect: instead(discard(self)),
    }),
    shadow: shadow({ label: 'Its When Revealed text resolves.', effect: shackle }),
  },
);

export const endlessCaverns = location({
  number: 106,
  name: 'Endless Caverns',
  copies: 2,
  threat: 1,
  questPoints: 3,
  traits: ['Dungeon'],
  keywords: { doomed: 1, surge: true },
});

export const towerGate = location(
  { number: 107, name: 'Tower Gate', copies: 2, threat: 2, questPoints: 1, traits: ['Dungeon'] },
  {
    guards: forced({
      label:
        'On arriving here, every player is engaged by the top card of their deck, face down, as an Orc Guard (1 [attack], 1 [defense], 1 hit point).',
      on: after('travelled', self),
      effect: eachPlayerMeetsAGuard,
    }),
  },
);

const item = { traits: ['Item'], keywords: { guarded: true, restricted: true } } as const;

const claimable = {
  claim: action({
    label: 'If nothing guards it, raise your threat by 2: it goes on one of your heroes.',
    from: 'staging',
    cost: raiseThreat(you, 2),
    effect: choose(heroes.of(you), (bearer) => claim(self, bearer)),
  }),
  dropped: passive({
    label: 'If it comes off that hero, it goes back to the staging area.',
    on: would('leavesPlay', self.that(isControlled)),
    effect: redirect('staging'),
  }),
};

export const gandalfsMap = objective(
  { number: 108, name: "Gandalf's Map", ...item },
  {
    ...claimable,
    burden: constant({
      label: 'That hero can neither attack nor defend.',
      rules: [
        rule('cannot.attack', host.that(ofType('hero'))),
        rule('cannot.defend', host.that(ofType('hero'))),
      ],
    }),
  },
);

export const dungeonTorch = objective(
  { number: 109, name: 'Dungeon Torch', ...item },
  {
    ...claimable,
    burden: forced({
      label: 'When each round ends, the threat of that hero’s player rises by 2.',
      on: atEndOfRound,
      if: is(host, heroes),
      effect: raiseThreat(controllerOf(host), 2),
    }),
  },
);

export const shadowKey = objective(
  { number: 110, name: 'Shadow Key', ...item },
  {
    ...claimable,
    burden: forced({
      label: 'When each round ends, that hero takes 1 damage.',
      on: atEndOfRound,
      if: is(host, heroes),
      effect: damage(host, 1),
    }),
  },
);

const anyAlly = anyCard.that(ofType('ally'));

const oneAllyARound = constant({
  label: 'Between them, the players may play only one ally a round.',
  if: happenedThisRound('played', anyAlly),
  rules: [rule('cannot.bePlayed', anyAlly)],
});

export const theNecromancersTower = stage(
  { id: coreSet.idOf(127), number: 123, name: "The Necromancer's Tower", stage: 1, questPoints: 9 },
  {
    setup: setup({
      label:
        'The Nazgûl is set aside. The three objectives are revealed, each with an encounter card to guard it.',
      effect: using(anyCard.that(ofType('objective'), isIn(encounterDeck)), (three) =>
        seq(
          setAside(fromEncounterDeck('Nazgûl of Dol Guldur')),
          setAside(three),
          shuffleEncounterDeck,
          revealThese(three),
        ),
      ),
    }),
    revealed: whenRevealed({
      label:
        'A random hero is taken prisoner: face down until rescued, it cannot be used or damaged and collects nothing.',
      effect: atRandom(heroes, turnFaceDown),
    }),
    oneAllyARound,
    barred: constant({
      label: 'The players cannot advance without holding an objective.',
      if: none(claimedObjectives),
      rules: [rule('cannot.beDefeated', self)],
    }),
  },
);

export const throughTheCaverns = stage(
  { id: coreSet.idOf(129), number: 124, name: 'Through the Caverns', stage: 2, questPoints: 15 },
  {
    rescue: response({
      label:
        'Once this stage has received progress, rescue the prisoner, who returns with 1 damage.',
      on: after('progressPlaced', self),
      effect: turnFaceUp(prisoner, { withDamage: 1 }),
    }),
    oneAllyARound,
    barred: constant({
      label:
        'The players cannot advance until the prisoner is rescued and they hold all three objectives.',
      if: anyOf(exists(prisoner), not(atLeast(count(claimedObjectives), 3))),
      rules: [rule('cannot.beDefeated', self)],
    }),
  },
);

export const outOfTheDungeons = stage(
  { id: coreSet.idOf(131), number: 125, name: 'Out of the Dungeons', stage: 3, questPoints: 7 },
  {
    guards: forced({
      label:
        'As each quest phase begins, every player is engaged by the top card of their deck, face down, as an Orc Guard (1 [attack], 1 [defense], 1 hit point).',
      on: atStartOfPhase('quest'),
      effect: eachPlayerMeetsAGuard,
    }),
    barred: constant({
      label: 'It cannot be defeated with the Nazgûl in play. Defeating it wins the game.',
      if: exists(enemies.that(titled('Nazgûl of Dol Guldur'))),
      rules: [rule('cannot.beDefeated', self)],
    }),
  },
);
