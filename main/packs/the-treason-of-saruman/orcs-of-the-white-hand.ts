import {
  adds,
  after,
  allOf,
  assignDamage,
  attachments,
  attackingEnemy,
  byCombatDamage,
  cardMakers,
  characters,
  choose,
  constant,
  discard,
  either,
  engagedWith,
  forced,
  is,
  lingering,
  objectives,
  returnToStaging,
  revealThese,
  self,
  seq,
  shadow,
  start,
  statOf,
  whenRevealed,
  you,
} from '#main/engine/script/index.ts';
import { revealAnother, searchEncounters } from '../common.ts';
import { theTreasonOfSaruman, isUrukHai } from './set.ts';

const { enemy, treachery } = cardMakers(theTreasonOfSaruman, {
  encounterSet: 'Orcs of the White Hand',
});

export const isengardUruk = enemy(
  {
    id: 'fed61900-b526-41e6-b072-9c5eae29bc77',
    number: 63,
    name: 'Isengard Uruk',
    copies: 3,
    easyCopies: 2,
    engagementCost: 34,
    threat: 2,
    attack: 3,
    defense: 1,
    hitPoints: 4,
    traits: ['Orc', 'Uruk-hai'],
    keywords: { peril: true, toughness: 1, archery: 2 },
  },
  {
    revealed: whenRevealed({
      label: 'Share 3 damage out among your characters, or else reveal one more card.',
      effect: either({
        damage: ['Share out 3 damage', assignDamage(characters.of(you), 3)],
        reveal: revealAnother,
      }),
    }),
  },
);

export const urukHaiFighter = enemy(
  {
    id: '8345c4ad-4c5e-484d-bc6f-d1e4bc27805f',
    number: 64,
    name: 'Uruk-hai Fighter',
    copies: 3,
    engagementCost: 29,
    threat: 3,
    attack: 3,
    defense: 2,
    hitPoints: 3,
    traits: ['Orc', 'Uruk-hai'],
    keywords: { toughness: 2 },
  },
  {
    runsOn: forced({
      label: 'When its attack destroys a character, it goes back to the staging area.',
      on: after('destroyed', characters),
      if: allOf(byCombatDamage, is(self, attackingEnemy)),
      effect: returnToStaging(self),
    }),
    shadow: shadow({
      label: 'Discard one of your attachments, other than an objective.',
      effect: choose(attachments.of(you).except(objectives), discard),
    }),
  },
);

export const fightingUrukHai = treachery(
  {
    id: 'f28dc579-14b5-4623-848a-0a9383162b4c',
    number: 65,
    name: 'Fighting Uruk-hai',
    copies: 2,
    easyCopies: 1,
    keywords: { peril: true },
  },
  {
    revealed: whenRevealed({
      label:
        'Reveal an Uruk-hai enemy of your choice from the encounter deck or its discard pile: it engages you. This round, your engaged enemies’ [threat] counts in the staging area.',
      effect: seq(
        searchEncounters(isUrukHai, (uruk) => revealThese(uruk, { engaging: true })),
        start('pressed', 'round'),
      ),
    }),
    pressed: lingering(
      constant({
        label: 'Your engaged enemies’ [threat] counts in the staging area.',
        rules: [adds('stagingThreat', statOf(engagedWith(you), 'threat'))],
      }),
    ),
  },
);
