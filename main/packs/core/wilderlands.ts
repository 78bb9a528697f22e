import {
  after,
  allOf,
  andThen,
  atEndOfPhase,
  attacksPlayer,
  byCombatDamage,
  cardMakers,
  characters,
  choose,
  constant,
  damage,
  defenders,
  delayed,
  enemies,
  excessDamage,
  exists,
  forced,
  forEachPlayer,
  forThisAttack,
  hasShadowEffect,
  is,
  isInStaging,
  isNot,
  passive,
  placeProgress,
  quest,
  raiseThreat,
  removeProgress,
  returnToStaging,
  rule,
  self,
  seq,
  setAside,
  shadow,
  shadowsOn,
  stagingArea,
  start,
  target,
  thatOtherCard,
  toTopOfDeck,
  when,
  whenRevealed,
  you,
} from '#main/engine/script/index.ts';
import { attackerGets, orIfUndefended } from '../common.ts';
import { coreSet } from './set.ts';

const { enemy, location, treachery } = cardMakers(coreSet, { encounterSet: 'Wilderlands' });

export const wolfRider = enemy(
  {
    number: 81,
    name: 'Wolf Rider',
    engagementCost: 10,
    threat: 1,
    attack: 2,
    defense: 0,
    hitPoints: 2,
    traits: ['Goblin', 'Orc'],
    keywords: { surge: true },
  },
  {
    shadow: shadow({
      label:
        'It attacks you too, with a shadow card of its own. When combat ends, it goes on top of the encounter deck.',
      effect: andThen(
        attacksPlayer(self, you),
        seq(setAside(self), start('return', 'phase', self)),
      ),
    }),
    return: delayed({
      label: 'Wolf Rider goes on top of the encounter deck.',
      on: atEndOfPhase(),
      effect: toTopOfDeck(target),
    }),
  },
);

export const hillTroll = enemy(
  {
    number: 82,
    name: 'Hill Troll',
    copies: 2,
    easyCopies: 1,
    engagementCost: 30,
    threat: 1,
    attack: 6,
    defense: 3,
    hitPoints: 9,
    traits: ['Troll'],
    keywords: { victory: 4 },
  },
  {
    trample: passive({
      label:
        'Damage from its attack beyond its victim’s remaining hit points raises your threat by as much.',
      on: when('damaged'),
      if: allOf(byCombatDamage, is(thatOtherCard, self)),
      effect: raiseThreat(you, excessDamage),
    }),
  },
);

export const goblinSniper = enemy(
  {
    number: 83,
    name: 'Goblin Sniper',
    copies: 2,
    engagementCost: 48,
    threat: 2,
    attack: 2,
    defense: 0,
    hitPoints: 2,
    traits: ['Goblin', 'Orc'],
  },
  {
    hidden: constant({
      label: 'It cannot be engaged by choice while another enemy is in the staging area.',
      if: exists(enemies.that(isInStaging).except(self)),
      rules: [rule('cannot.beOptionallyEngaged', self)],
    }),
    snipe: forced({
      label:
        'If combat ends with it in the staging area, every player deals 1 damage to one of their characters.',
      on: atEndOfPhase('combat'),
      if: is(self, stagingArea),
      effect: forEachPlayer(choose(characters.of(you), (victim) => damage(victim, 1))),
    }),
  },
);

export const marshAdder = enemy(
  {
    number: 84,
    name: 'Marsh Adder',
    easyCopies: 0,
    engagementCost: 40,
    threat: 3,
    attack: 4,
    defense: 1,
    hitPoints: 7,
    traits: ['Creature'],
    keywords: { victory: 3 },
  },
  {
    venom: forced({
      label: 'Whenever it attacks you, your threat rises by 1.',
      on: when('attacks', self),
      effect: raiseThreat(you, 1),
    }),
  },
);

export const wargs = enemy(
  {
    number: 85,
    name: 'Wargs',
    copies: 2,
    engagementCost: 20,
    threat: 2,
    attack: 3,
    defense: 1,
    hitPoints: 3,
    traits: ['Creature'],
  },
  {
    retreat: forced({
      label:
        'After an attack in which its shadow card had no effect, it goes back to the staging area.',
      on: after('attacked', self),
      if: exists(shadowsOn(self).that(isNot(hasShadowEffect))),
      effect: returnToStaging(self),
    }),
    shadow: shadow({
      label: 'The attacker has +1 [attack], or +2 if undefended.',
      effect: attackerGets(orIfUndefended(1, 2)),
    }),
  },
);

export const despair = treachery(
  { number: 86, name: 'Despair', copies: 2, easyCopies: 0 },
  {
    revealed: whenRevealed({
      label: 'The quest loses 4 progress, or all that it has.',
      effect: removeProgress(quest, 4),
    }),
    shadow: shadow({
      label: 'The defender’s [defense] does not count.',
      effect: forThisAttack(rule('cannot.countDefense', defenders)),
    }),
  },
);

export const theBrownLands = location(
  {
    number: 87,
    name: 'The Brown Lands',
    copies: 2,
    threat: 5,
    questPoints: 1,
    traits: ['Wasteland'],
  },
  {
    cross: forced({
      label: 'Once the players have travelled here, it gets 1 progress.',
      on: after('travelled', self),
      effect: placeProgress(self, 1),
    }),
  },
);

export const theEastBight = location(
  {
    number: 88,
    name: 'The East Bight',
    copies: 2,
    threat: 1,
    questPoints: 6,
    traits: ['Wasteland'],
  },
  {
    lure: constant({
      label: 'Whenever the players could travel, they must travel here.',
      rules: [rule('must.beTravelledTo', self)],
    }),
  },
);
