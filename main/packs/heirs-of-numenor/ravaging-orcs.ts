import {
  adds,
  attackingEnemy,
  cardMakers,
  dealShadows,
  deckOf,
  discard,
  engagedWith,
  forced,
  forEachPlayer,
  gets,
  numberOfPlayers,
  printedCostOf,
  self,
  seq,
  shadow,
  untilEndOfPhase,
  using,
  when,
  whenRevealed,
  you,
} from '#main/engine/script/index.ts';
import { attackerGets } from '../common.ts';

const { enemy, treachery } = cardMakers(
  { pack: 'Heirs of Númenor' },
  { encounterSet: 'Ravaging Orcs' },
);

export const orcRabble = enemy(
  {
    id: '4823aae3-46ef-4a75-89f9-cbd3aa1b9064',
    number: 62,
    name: 'Orc Rabble',
    copies: 3,
    easyCopies: 0,
    engagementCost: 28,
    threat: 2,
    attack: 1,
    defense: 1,
    hitPoints: 3,
    traits: ['Mordor', 'Orc'],
  },
  {
    frenzy: forced({
      label: 'Each shadow card dealt to it gives it +2 [attack] for the phase.',
      on: when('shadowDealt', self),
      effect: untilEndOfPhase(gets(self, 'attack', 2)),
    }),
    shadow: shadow({
      label: 'The attacker gets one more shadow card per player.',
      effect: dealShadows(attackingEnemy, numberOfPlayers),
    }),
  },
);

const onslaught = shadow({
  label: 'The attacker has +1 [attack], and gets one more shadow card.',
  effect: seq(attackerGets(1), dealShadows(attackingEnemy, 1)),
});

export const orcArsonist = enemy(
  {
    id: '4823aae3-46ef-4a75-89f9-cbd3aa1b9062',
    number: 63,
    name: 'Orc Arsonist',
    copies: 3,
    engagementCost: 30,
    threat: 3,
    attack: 3,
    defense: 2,
    hitPoints: 3,
    traits: ['Mordor', 'Orc'],
  },
  {
    blaze: forced({
      label: 'When it engages you, all your engaged enemies get a shadow card.',
      on: when('engages', self),
      effect: dealShadows(engagedWith(you), 1),
    }),
    shadow: onslaught,
  },
);

export const scourgeOfMordor = treachery(
  { id: '4823aae3-46ef-4a75-89f9-cbd3aa1b9072', number: 64, name: 'Scourge of Mordor', copies: 2 },
  {
    revealed: whenRevealed({
      label:
        'The top card of every player’s deck is discarded. This phase, those cards’ costs add to the staging area’s [threat].',
      effect: forEachPlayer(
        using(deckOf(you).first(), (top) =>
          seq(discard(top), untilEndOfPhase(adds('stagingThreat', printedCostOf(top)))),
        ),
      ),
    }),
    shadow: onslaught,
  },
);
