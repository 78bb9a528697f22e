import {
  after,
  cardMakers,
  characters,
  choose,
  constant,
  damage,
  dealShadows,
  either,
  enemies,
  exhaust,
  forced,
  gets,
  hasTrait,
  ifSo,
  isInStaging,
  lingering,
  none,
  self,
  seq,
  shadow,
  start,
  whenRevealed,
  you,
} from '#main/engine/script/index.ts';
import { attackerGets, gainSurge, loseTime, revealAnother, shadowAttacksAgain } from '../common.ts';
import { voiceOfIsengardSet } from './set.ts';

const { enemy, treachery } = cardMakers(voiceOfIsengardSet, {
  encounterSet: 'Misty Mountain Orcs',
});

const orcs = enemies.that(hasTrait('Orc'));

export const orcSkirmisher = enemy(
  {
    id: 'ded946a7-99f0-42bf-92f6-a2c46ca64d98',
    number: 38,
    name: 'Orc Skirmisher',
    copies: 3,
    engagementCost: 33,
    threat: 3,
    attack: 4,
    defense: 2,
    hitPoints: 4,
    traits: ['Orc'],
  },
  {
    skirmish: forced({
      label:
        'Whoever it engages picks: one of their characters takes 3 damage, or the quest loses a time counter.',
      on: after('engages', self),
      effect: either({
        damage: [
          'One of your characters takes 3 damage',
          choose(characters.of(you), (victim) => damage(victim, 3)),
        ],
        time: loseTime,
      }),
    }),
    shadow: shadow({ label: 'The attacker gets +1 [attack].', effect: attackerGets(1) }),
  },
);

export const orcHunter = enemy(
  {
    id: 'a835576b-6a6c-4407-8f40-0151b70f5902',
    number: 39,
    name: 'Orc Hunter',
    copies: 3,
    easyCopies: 1,
    engagementCost: 35,
    threat: 2,
    attack: 3,
    defense: 1,
    hitPoints: 3,
    traits: ['Orc'],
  },
  {
    revealed: whenRevealed({
      label: 'Pick one: another encounter card is revealed, or the quest loses a time counter.',
      effect: either({ reveal: revealAnother, time: loseTime }),
    }),
    shadow: shadowAttacksAgain,
  },
);

export const orcHound = enemy(
  {
    id: '119cfabc-2cbf-4ffd-a25e-00ec140b8f26',
    number: 40,
    name: 'Orc Hound',
    copies: 2,
    easyCopies: 1,
    engagementCost: 20,
    threat: 1,
    attack: 2,
    defense: 1,
    hitPoints: 2,
    traits: ['Creature'],
    keywords: { surge: true },
  },
  {
    hound: forced({
      label: 'Whoever it engages exhausts one of their characters.',
      on: after('engages', self),
      effect: choose(characters.of(you), exhaust),
    }),
  },
);

export const orcHuntingParty = treachery(
  { id: 'bc041e0b-dd7f-4b82-8eb0-d155b1b08398', number: 41, name: 'Orc Hunting Party', copies: 2 },
  {
    revealed: whenRevealed({
      label:
        'Every Orc in play gets a shadow card, and this round Orcs’ engagement costs are 15 lower. It surges if the staging area holds no Orc.',
      effect: seq(
        dealShadows(orcs, 1),
        start('hunt', 'round'),
        ifSo(none(orcs.that(isInStaging)), gainSurge),
      ),
    }),
    hunt: lingering(
      constant({
        label: 'Orcs’ engagement costs are 15 lower.',
        rules: [gets(orcs, 'engagementCost', -15)],
      }),
    ),
  },
);
