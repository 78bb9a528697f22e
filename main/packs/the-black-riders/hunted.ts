import {
  addToStaging,
  andThen,
  anyCard,
  attacksPlayer,
  cardMakers,
  constant,
  either,
  engage,
  firstPlayer,
  gets,
  hasTrait,
  is,
  isIn,
  nextPlayer,
  ofType,
  self,
  stagingArea,
  target,
  whenRevealed,
} from '#main/engine/script/index.ts';
import { searchEncounters, shadowAfterTheAttack, shadowAttacksAgain } from '../common.ts';
import { theBlackRiders } from './set.ts';

const { location, treachery } = cardMakers(theBlackRiders, { encounterSet: 'Hunted' });

export const pathlessCountry = location(
  {
    id: '32416ec8-b50d-4cd2-a62f-10f97c87be73',
    number: 72,
    name: 'Pathless Country',
    copies: 3,
    threat: 2,
    questPoints: 3,
    traits: ['Forest'],
  },
  {
    vast: constant({
      label: 'It has 4 more quest points until it leaves the staging area.',
      if: is(self, stagingArea),
      rules: [gets(self, 'questPoints', 4)],
    }),
    ...shadowAfterTheAttack({
      label:
        'Once this attack is over, the attacker moves to the next player, if there is one, and attacks them.',
      effect: andThen(engage(target, { player: nextPlayer }), attacksPlayer(target, nextPlayer)),
    }),
  },
);

export const piercingCry = treachery(
  {
    id: '7e470346-1828-49c0-b241-58d0dbf27b4b',
    number: 73,
    name: 'Piercing Cry',
    copies: 3,
    easyCopies: 1,
    keywords: { peril: true },
  },
  {
    revealed: whenRevealed({
      label:
        'Take a Nazgûl from the encounter deck or its discard pile. It joins the staging area or engages the first player, as you choose.',
      effect: searchEncounters(isIn(anyCard.that(ofType('enemy'), hasTrait('Nazgûl'))), (rider) =>
        either({
          stage: ['To the staging area', addToStaging(rider)],
          engage: ['Engage the first player', engage(rider, { player: firstPlayer })],
        }),
      ),
    }),
    shadow: shadowAttacksAgain,
  },
);
