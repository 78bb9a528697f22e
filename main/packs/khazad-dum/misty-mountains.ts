import {
  activeLocation,
  addToStaging,
  after,
  amountIf,
  attachedTo,
  attackingEnemy,
  cardMakers,
  characters,
  choose,
  constant,
  dealShadows,
  discard,
  draw,
  eachPlayer,
  exists,
  firstPlayer,
  forced,
  gets,
  hasShadowEffect,
  hasTrait,
  heroes,
  ifSo,
  is,
  isCommitted,
  isNot,
  ofType,
  passive,
  removeTokens,
  response,
  returnToStaging,
  rule,
  self,
  shadow,
  shadowsOn,
  stagingArea,
  thatCard,
  titled,
  undefended,
  untilEndOfRound,
  whenRevealed,
  you,
} from '#main/engine/script/index.ts';
import { attackerGets, searchEncounters } from '../common.ts';
import { khazadDum } from './set.ts';

const { enemy, location, treachery } = cardMakers(khazadDum, { encounterSet: 'Misty Mountains' });

export const blackUruks = enemy(
  {
    id: '51223bd0-ffd1-11df-a976-0801207c9010',
    number: 54,
    name: 'Black Uruks',
    copies: 4,
    engagementCost: 32,
    threat: 2,
    attack: 3,
    defense: 3,
    hitPoints: 2,
    traits: ['Uruk', 'Orc'],
  },
  {
    revealed: whenRevealed({
      label: 'The first player discards an attachment from any questing character.',
      effect: choose(attachedTo(characters.that(isCommitted)), discard, { by: firstPlayer }),
    }),
    shadow: shadow({
      label: 'If undefended, the attacker gets 2 more shadow cards.',
      effect: ifSo(undefended, dealShadows(attackingEnemy, 2)),
    }),
  },
);

export const mountainWarg = enemy(
  {
    id: '51223bd0-ffd1-11df-a976-0801207c9049',
    number: 55,
    name: 'Mountain Warg',
    copies: 3,
    easyCopies: 2,
    engagementCost: 30,
    threat: 2,
    attack: 4,
    defense: 2,
    hitPoints: 4,
    traits: ['Creature'],
  },
  {
    slinks: passive({
      label: 'After an attack with a blank shadow card, it goes back to the staging area.',
      on: after('attacked', self),
      if: exists(shadowsOn(self).that(isNot(hasShadowEffect))),
      effect: returnToStaging(self),
    }),
    shadow: shadow({
      label: 'The attacker has +1 [attack], or +2 with a Mountain active.',
      effect: attackerGets(amountIf(exists(activeLocation.that(hasTrait('Mountain'))), 2, 1)),
    }),
  },
);

export const bitterWind = treachery(
  { id: '51223bd0-ffd1-11df-a976-0801207c9009', number: 56, name: 'Bitter Wind', copies: 3 },
  {
    revealed: whenRevealed({
      label: 'Each of the first player’s heroes loses 3 resources.',
      effect: removeTokens(heroes.of(firstPlayer), 'resources', 3),
    }),
    shadow: shadow({
      label: 'Each of your heroes loses 2 resources.',
      effect: removeTokens(heroes.of(you), 'resources', 2),
    }),
  },
);

export const kneesOfTheMountain = location(
  {
    id: '51223bd0-ffd1-11df-a976-0801207c9045',
    number: 57,
    name: 'Knees of the Mountain',
    threat: 2,
    questPoints: 3,
    traits: ['Mountain'],
  },
  {
    spurs: forced({
      label:
        'While this is in the staging area, an enemy that engages has +1 [attack] for the round.',
      on: after('engages'),
      if: is(self, stagingArea),
      effect: untilEndOfRound(gets(thatCard, 'attack', 1)),
    }),
  },
);

export const turbulentWaters = location(
  {
    id: '51223bd0-ffd1-11df-a976-0801207c9081',
    number: 58,
    name: 'Turbulent Waters',
    copies: 2,
    easyCopies: 1,
    threat: 3,
    questPoints: 2,
    traits: ['Mountain'],
  },
  {
    sweeps: constant({
      label: 'While it is active, nobody can choose to engage an enemy.',
      if: is(self, activeLocation),
      rules: [rule('cannot.beOptionallyEngaged', stagingArea.that(ofType('enemy')))],
    }),
  },
);

export const wargLair = location(
  {
    id: '51223bd0-ffd1-11df-a976-0801207c9086',
    number: 59,
    name: 'Warg Lair',
    copies: 2,
    threat: 1,
    questPoints: 3,
    traits: ['Mountain'],
  },
  {
    revealed: whenRevealed({
      label: 'A Mountain Warg from the encounter deck or its discard pile joins the staging area.',
      effect: searchEncounters(titled('Mountain Warg'), addToStaging),
    }),
    cleared: response({
      label: 'Once it is explored, everyone draws a card.',
      on: after('explored', self),
      effect: draw(eachPlayer, 1),
    }),
  },
);
