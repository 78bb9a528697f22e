import {
  cardMakers,
  characters,
  constant,
  count,
  damage,
  either,
  gets,
  isExhausted,
  isInStaging,
  locations,
  rule,
  self,
  shadow,
  whenRevealed,
} from '#main/engine/script/index.ts';
import { attackerGets, loseTime, shadowExhausts } from '../common.ts';
import { voiceOfIsengardSet } from './set.ts';

const { enemy, location, treachery } = cardMakers(voiceOfIsengardSet, {
  encounterSet: 'Broken Lands',
});

const stagedLocations = locations.that(isInStaging);

export const prowlingWolf = enemy(
  {
    id: '7c463bf7-9a1a-4d8a-879b-f966f19d0695',
    number: 53,
    name: 'Prowling Wolf',
    copies: 3,
    engagementCost: 28,
    threat: 3,
    attack: 1,
    defense: 1,
    hitPoints: 3,
    traits: ['Creature'],
  },
  {
    prowl: constant({
      label: 'Once engaged, it has 1 more [attack] per staged location.',
      from: 'engaged',
      rules: [gets(self, 'attack', count(stagedLocations))],
    }),
    shadow: shadowExhausts,
  },
);

export const brokenLands = location(
  {
    id: '838eebac-81db-4f00-aaba-024d70a1582d',
    number: 54,
    name: 'Broken Lands',
    copies: 3,
    threat: 2,
    questPoints: 6,
    traits: ['Highlands'],
  },
  {
    rough: constant({
      label: 'While it is staged, no location in the staging area can receive progress.',
      from: 'staging',
      rules: [rule('cannot.receiveProgress', stagedLocations)],
    }),
    shadow: shadow({
      label: 'The attacker has 1 more [attack] per staged location.',
      effect: attackerGets(count(stagedLocations)),
    }),
  },
);

export const takeCover = treachery(
  {
    id: '8f3395ff-bccf-4620-beec-581c585682f2',
    number: 55,
    name: 'Take Cover!',
    copies: 3,
    easyCopies: 2,
    keywords: { surge: true },
  },
  {
    revealed: whenRevealed({
      label:
        'Pick one: every exhausted character takes 1 damage, or the quest loses a time counter.',
      effect: either({
        damage: [
          'Every exhausted character takes 1 damage',
          damage(characters.that(isExhausted), 1),
        ],
        time: loseTime,
      }),
    }),
  },
);
