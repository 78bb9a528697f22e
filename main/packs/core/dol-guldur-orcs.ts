import {
  addResources,
  after,
  atRandom,
  attachedTo,
  attachments,
  cardMakers,
  characters,
  choose,
  constant,
  damage,
  dealShadows,
  defenders,
  discard,
  eachPlayer,
  enemies,
  firstPlayer,
  forced,
  gets,
  handOf,
  ifSo,
  isCommitted,
  isExhausted,
  isInStaging,
  locations,
  none,
  rule,
  self,
  seq,
  shadow,
  stagingArea,
  times,
  tokensOn,
  travel,
  undefended,
  untilEndOfPhase,
  when,
  whenRevealed,
  you,
} from '#main/engine/script/index.ts';
import { attackerGets, gainSurge, orIfUndefended } from '../common.ts';
import { coreSet } from './set.ts';

const { enemy, location, treachery } = cardMakers(coreSet, { encounterSet: 'Dol Guldur Orcs' });

export const dolGuldurOrcs = enemy(
  {
    number: 89,
    name: 'Dol Guldur Orcs',
    copies: 3,
    engagementCost: 10,
    threat: 2,
    attack: 2,
    defense: 0,
    hitPoints: 3,
    traits: ['Dol Guldur', 'Orc'],
  },
  {
    revealed: whenRevealed({
      label: 'A questing character, picked by the first player, takes 2 damage.',
      effect: choose(characters.that(isCommitted), (victim) => damage(victim, 2), {
        by: firstPlayer,
      }),
    }),
    shadow: shadow({
      label: 'The attacker has +1 [attack], or +3 if undefended.',
      effect: attackerGets(orIfUndefended(1, 3)),
    }),
  },
);

export const chieftanUfthak = enemy(
  {
    number: 90,
    name: 'Chieftan Ufthak',
    easyCopies: 0,
    engagementCost: 35,
    threat: 2,
    attack: 3,
    defense: 3,
    hitPoints: 6,
    traits: ['Dol Guldur', 'Orc'],
    keywords: { victory: 4 },
  },
  {
    fury: constant({
      label: 'Each resource on him adds 2 to his [attack].',
      rules: [gets(self, 'attack', times(2, tokensOn(self, 'resources')))],
    }),
    grow: forced({
      label: 'After each of his attacks, he gets 1 resource.',
      on: after('attacked', self),
      effect: addResources(self, 1),
    }),
  },
);

export const dolGuldurBeastmaster = enemy(
  {
    number: 91,
    name: 'Dol Guldur Beastmaster',
    copies: 2,
    easyCopies: 1,
    engagementCost: 35,
    threat: 2,
    attack: 3,
    defense: 1,
    hitPoints: 5,
    traits: ['Dol Guldur', 'Orc'],
  },
  {
    beasts: forced({
      label: 'As it attacks, it gets one more shadow card.',
      on: when('attacks', self),
      effect: dealShadows(self, 1),
    }),
  },
);

export const drivenByShadow = treachery(
  { number: 92, name: 'Driven by Shadow' },
  {
    revealed: whenRevealed({
      label:
        'The enemies and locations now in the staging area have +1 [threat] this phase. If it is empty, this has Surge.',
      effect: seq(
        untilEndOfPhase(gets(enemies.and(locations).that(isInStaging), 'threat', 1)),
        ifSo(none(stagingArea), gainSurge),
      ),
    }),
    shadow: shadow({
      label:
        'Discard one of the defender’s attachments. If undefended, discard all the attachments that you control.',
      effect: ifSo(
        undefended,
        discard(attachments.of(you)),
        choose(attachedTo(defenders), discard),
      ),
    }),
  },
);

export const theNecromancersReach = treachery(
  { number: 93, name: "The Necromancer's Reach", copies: 3, easyCopies: 1 },
  {
    revealed: whenRevealed({
      label: 'Every exhausted character takes 1 damage.',
      effect: damage(characters.that(isExhausted), 1),
    }),
  },
);

export const necromancersPass = location(
  {
    number: 94,
    name: "Necromancer's Pass",
    copies: 2,
    easyCopies: 1,
    threat: 3,
    questPoints: 2,
    traits: ['Stronghold', 'Dol Guldur'],
  },
  {
    travel: travel({
      label: 'The first player discards 2 random cards from hand.',
      effect: atRandom(handOf(firstPlayer), discard, 2),
    }),
  },
);

export const enchantedStream = location(
  {
    number: 95,
    name: 'Enchanted Stream',
    copies: 2,
    threat: 2,
    questPoints: 2,
    traits: ['Forest'],
  },
  {
    slumber: constant({
      label: 'Nobody draws cards while this is the active location.',
      from: 'active',
      rules: [rule('cannot.draw', eachPlayer)],
    }),
  },
);
