// The Villains, Clues and Plots of The Steward's Fear.
import {
  action,
  activeLocation,
  adds,
  after,
  anyCard,
  asSoonAs,
  atEndOfRound,
  attacksPlayer,
  byCombatDamage,
  cardMakers,
  choose,
  constant,
  deckOf,
  discard,
  eachPlayer,
  enemies,
  exhaust,
  firstPlayer,
  forced,
  forEachPlayer,
  forSomePlayer,
  heroes,
  host,
  intending,
  is,
  lose,
  none,
  ofType,
  passive,
  placeProgress,
  placeTokens,
  playerEngagedWith,
  quest,
  raiseThreat,
  returnToStaging,
  revealAndDiscard,
  rule,
  self,
  seq,
  toDo,
  tokensOn,
  toVictoryDisplay,
  unlessPaid,
  when,
  you,
  type AbilityScript,
  type Amount,
  type Effect,
} from '#main/engine/script/index.ts';
import { afterTreachery, claimByExhausting } from '../common.ts';

const { enemy, objective } = cardMakers(
  { pack: "The Steward's Fear" },
  { encounterSet: "The Steward's Fear" },
);

export const daughterOfBeruthiel = enemy(
  {
    id: '408148e1-3391-4734-aeac-3e3a7b69c1c1',
    number: 15,
    name: 'Daughter of Berúthiel',
    unique: true,
    engagementCost: 10,
    threat: 3,
    attack: 5,
    defense: 3,
    hitPoints: 5,
    traits: ['Gondor', 'Villain'],
  },
  {
    elusive: constant({
      label: 'She cannot be engaged by choice.',
      rules: [rule('cannot.beOptionallyEngaged', self)],
    }),
    vanish: forced({
      label:
        'After attacking you she goes back to the staging area, unless you raise your threat by 4.',
      on: after('attacked', self),
      effect: unlessPaid(
        'Raise your threat by 4',
        raiseThreat(playerEngagedWith(self), 4),
        returnToStaging(self),
      ),
    }),
  },
);

export const theHandOfCastamir = enemy(
  {
    id: '21f520fd-5efe-41f9-9f02-7a65e36eb31f',
    number: 16,
    name: 'The Hand of Castamir',
    unique: true,
    engagementCost: 30,
    threat: 3,
    attack: 4,
    defense: 3,
    hitPoints: 6,
    traits: ['Gondor', 'Villain'],
  },
  {
    scheme: forced({
      label:
        'After he attacks, an encounter card is revealed and resolves, but is discarded instead of staged.',
      on: after('attacked', self),
      effect: revealAndDiscard,
    }),
    strike: forced({
      label:
        'Whenever the encounter deck has revealed a treachery, he at once attacks the first player.',
      on: afterTreachery,
      if: is(self, enemies),
      effect: attacksPlayer(self, firstPlayer),
    }),
  },
);

const everyDeckLoses = (cards: Amount): Effect => forEachPlayer(discard(deckOf(you).first(cards)));

export const telemnarsBane = enemy(
  {
    id: 'c460b9c0-0239-4a74-99cb-3c302429db44',
    number: 17,
    name: "Telemnar's Bane",
    unique: true,
    engagementCost: 20,
    threat: 3,
    attack: 3,
    defense: 2,
    hitPoints: 7,
    traits: ['Gondor', 'Villain'],
  },
  {
    plague: forced({
      label: 'When he attacks, every player’s deck loses its top 3 cards.',
      on: when('attacks', self),
      effect: everyDeckLoses(3),
    }),
    strike: forced({
      label: 'Whenever an event has been played, he at once attacks the first player.',
      on: after('played', anyCard.that(ofType('event'))),
      if: is(self, enemies),
      effect: attacksPlayer(self, firstPlayer),
    }),
  },
);

const evidence = (label: string, tokens: number): AbilityScript =>
  action({
    label,
    from: 'staging',
    effect: choose(
      heroes.of(you),
      (hero) =>
        toDo(
          exhaust(hero),
          intending('claim', seq(toVictoryDisplay(self), placeTokens(quest, 'resources', tokens))),
        ),
      { asCost: true },
    ),
  });

export const aScrapOfHistory = objective(
  {
    id: 'a8494d53-c8a4-4f74-b3e1-2e4183aeea2a',
    number: 26,
    name: 'A Scrap of History',
    traits: ['Clue'],
    keywords: { victory: 1 },
  },
  {
    claim: evidence(
      'Exhaust one of your heroes: this goes to the victory display, and the quest gets 1 resource token.',
      1,
    ),
  },
);

export const secretMap = objective(
  {
    id: 'dce8ff38-bcc7-49b4-ba27-ae3e2cac1d32',
    number: 27,
    name: 'Secret Map',
    traits: ['Clue'],
    keywords: { victory: 1 },
  },
  {
    claim: claimByExhausting,
    follow: action({
      label: 'Send it from its hero to the victory display: the active location gets 3 progress.',
      if: is(host, heroes),
      cost: toVictoryDisplay(self),
      effect: placeProgress(activeLocation, 3),
    }),
  },
);

export const aPrisoner = objective(
  {
    id: '23c33968-01db-4f79-94bd-45ea1e0d50d0',
    number: 28,
    name: 'A Prisoner',
    traits: ['Clue'],
    keywords: { victory: 1 },
  },
  {
    claim: evidence(
      'Exhaust one of your heroes: this goes to the victory display, and the quest gets 2 resource tokens.',
      2,
    ),
  },
);

export const unholyAlliance = objective(
  {
    id: '2bf5a4d1-9d74-4e1a-8725-cf4a3a47dde9',
    number: 29,
    name: 'Unholy Alliance',
    traits: ['Plot'],
  },
  {
    more: constant({
      label: 'Each staging step reveals one more card.',
      rules: [adds('stagingReveals', 1)],
    }),
    murder: passive({
      label: 'The game is lost if an enemy’s attack kills a hero.',
      on: when('destroyed', heroes),
      if: byCombatDamage,
      effect: lose,
    }),
  },
);

export const upInFlames = objective(
  {
    id: '1dcf16e8-8882-4b61-93ac-a7da643c52bd',
    number: 30,
    name: 'Up in Flames',
    traits: ['Plot'],
  },
  {
    burn: forced({
      label:
        'When each round ends it gets a resource token, and every player’s deck loses one top card per token on it.',
      on: atEndOfRound,
      effect: seq(placeTokens(self, 'resources', 1), everyDeckLoses(tokensOn(self, 'resources'))),
    }),
    ashes: asSoonAs({
      label: 'The game is lost as soon as any player’s deck is empty.',
      if: forSomePlayer(none(deckOf(you))),
      effect: lose,
    }),
  },
);

export const poisonedCounsels = objective(
  {
    id: '4bcc7bde-4223-411e-a612-9459a1502743',
    number: 31,
    name: 'Poisoned Counsels',
    traits: ['Plot'],
  },
  {
    whispers: passive({
      label: 'When each round ends, all threats rise by 2.',
      on: atEndOfRound,
      effect: raiseThreat(eachPlayer, 2),
    }),
  },
);
