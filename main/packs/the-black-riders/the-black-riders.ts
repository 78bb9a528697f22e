import {
  atEndOfPhase,
  attach,
  cardMakers,
  choose,
  constant,
  exists,
  firstPlayer,
  forced,
  gainsTrait,
  gets,
  host,
  lacksThisAttachment,
  orElse,
  returnToStaging,
  self,
  whenRevealed,
} from '#main/engine/script/index.ts';
import { gainSurge, shadowReturnsAttacker } from '../common.ts';
import { theBlackRiders, nazgul } from './set.ts';

const { treachery } = cardMakers(theBlackRiders, { encounterSet: 'The Black Riders' });

export const blackSteed = treachery(
  {
    id: '09aeff64-6e0d-4dfa-af21-2e7805441376',
    number: 74,
    name: 'Black Steed',
    copies: 3,
    easyCopies: 1,
    traits: ['Morgul'],
    keywords: { surge: true },
  },
  {
    revealed: whenRevealed({
      label: 'It goes on a Nazgûl that has no copy of it.',
      effect: choose(nazgul.that(lacksThisAttachment), (rider) => attach(self, rider), {
        by: firstPlayer,
      }),
    }),
    swift: constant({
      label: 'It is then a Mount, and the enemy’s engagement cost is 10 lower.',
      if: exists(host),
      rules: [gainsTrait(self, 'Mount'), gets(host, 'engagementCost', -10)],
    }),
    ridesOff: forced({
      label: 'As the refresh phase ends, the enemy goes back to the staging area.',
      on: atEndOfPhase('refresh'),
      effect: returnToStaging(host),
    }),
  },
);

export const rodeLikeAGale = treachery(
  { id: '1851fafb-7f9a-46d7-a0f0-7fb2ad9ee567', number: 75, name: 'Rode Like a Gale', copies: 2 },
  {
    revealed: whenRevealed({
      label: 'Every engaged Nazgûl goes back to the staging area. With none, this gains Surge.',
      effect: orElse(returnToStaging(nazgul), gainSurge),
    }),
    ...shadowReturnsAttacker,
  },
);
