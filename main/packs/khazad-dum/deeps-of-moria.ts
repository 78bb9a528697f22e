import {
  allOf,
  amountIf,
  attackedEnemy,
  attackers,
  attackingEnemy,
  cardMakers,
  characters,
  constant,
  eachPlayer,
  encounterDiscardPile,
  enemies,
  engage,
  engagedWith,
  firstPlayer,
  gets,
  hasKeyword,
  is,
  numberOfPlayers,
  ofType,
  orElse,
  playerEngagedWith,
  revealCards,
  rule,
  self,
  shadow,
  stagingArea,
  whenRevealed,
} from '#main/engine/script/index.ts';
import { attackerGets, gainSurge, noAttachmentsPlayed } from '../common.ts';
import { khazadDum } from './set.ts';

const { enemy, location, treachery } = cardMakers(khazadDum, { encounterSet: 'Deeps of Moria' });

const shadowPerPlayer = shadow({
  label: 'The attacker has +1 [attack] for each player.',
  effect: attackerGets(numberOfPlayers),
});

export const greatCaveTroll = enemy(
  {
    id: '51223bd0-ffd1-11df-a976-0801207c9042',
    number: 42,
    name: 'Great Cave-troll',
    copies: 2,
    easyCopies: 0,
    engagementCost: 38,
    threat: 2,
    attack: 7,
    defense: 3,
    hitPoints: 10,
    traits: ['Troll'],
    keywords: { victory: 3 },
  },
  {
    thickSkinned: constant({
      label: 'A character that reaches it only through Ranged adds no [attack] against it.',
      if: allOf(is(self, attackedEnemy), is(self, engagedWith(eachPlayer))),
      rules: [
        rule(
          'cannot.addAttack',
          attackers.that(hasKeyword('ranged')).except(characters.of(playerEngagedWith(self))),
        ),
      ],
    }),
    bare: noAttachmentsPlayed,
  },
);

export const orcDrummer = enemy(
  {
    id: '51223bd0-ffd1-11df-a976-0801207c9052',
    number: 43,
    name: 'Orc Drummer',
    easyCopies: 0,
    engagementCost: 50,
    threat: 1,
    attack: 1,
    defense: 3,
    hitPoints: 1,
    traits: ['Orc', 'Summoner'],
  },
  {
    drums: constant({
      label: 'From the staging area, it gives every enemy +1 [threat] for each player.',
      if: is(self, stagingArea),
      rules: [gets(enemies, 'threat', numberOfPlayers)],
    }),
  },
);

const xIsThePlayers = 'X is how many players there are.';

export const strayGoblin = enemy(
  {
    id: '51223bd0-ffd1-11df-a976-0801207c9075',
    number: 44,
    name: 'Stray Goblin',
    copies: 3,
    engagementCost: 29,
    threat: 'X',
    attack: 'X',
    defense: 2,
    hitPoints: 2,
    traits: ['Goblin', 'Orc'],
  },
  {
    x: constant({
      label: xIsThePlayers,
      rules: [gets(self, 'threat', numberOfPlayers), gets(self, 'attack', numberOfPlayers)],
    }),
    shadow: shadowPerPlayer,
  },
);

export const chanceEncounter = treachery(
  { id: '51223bd0-ffd1-11df-a976-0801207c9019', number: 45, name: 'Chance Encounter', copies: 3 },
  {
    revealed: whenRevealed({
      label:
        'The topmost discarded enemy comes back and engages the first player. With none, this gains Surge.',
      effect: orElse(
        engage(encounterDiscardPile.that(ofType('enemy')).first(), { player: firstPlayer }),
        gainSurge,
      ),
    }),
    shadow: shadow({
      label: 'The attacker has +1 [attack], or +3 if the first player is engaged with it.',
      effect: attackerGets(amountIf(is(attackingEnemy, engagedWith(firstPlayer)), 3, 1)),
    }),
  },
);

export const massingInTheDeep = treachery(
  {
    id: '51223bd0-ffd1-11df-a976-0801207c9048',
    number: 46,
    name: 'Massing in the Deep',
    copies: 2,
    easyCopies: 0,
    keywords: { doomed: 1 },
  },
  {
    revealed: whenRevealed({
      label: 'One more encounter card is revealed for each player.',
      effect: revealCards(numberOfPlayers),
    }),
    shadow: shadowPerPlayer,
  },
);

export const theMountainsRoots = location(
  {
    id: '51223bd0-ffd1-11df-a976-0801207c9079',
    number: 47,
    name: "The Mountains' Roots",
    copies: 3,
    threat: 'X',
    questPoints: 'X',
    traits: ['Underground'],
  },
  {
    x: constant({
      label: xIsThePlayers,
      rules: [gets(self, 'threat', numberOfPlayers), gets(self, 'questPoints', numberOfPlayers)],
    }),
    shadow: shadowPerPlayer,
  },
);
