import {
  after,
  amountIf,
  anyCard,
  atEndOfPhase,
  attach,
  attackingEnemy,
  cardMakers,
  choose,
  constant,
  exists,
  firstPlayer,
  forced,
  hasTrait,
  heroes,
  host,
  is,
  isExhausted,
  lacksThisAttachment,
  playersWithThreat,
  quest,
  removeProgress,
  revealCards,
  rule,
  self,
  shadow,
  stagingArea,
  whenRevealed,
} from '#main/engine/script/index.ts';
import {
  attackerGets,
  conditionOnceAttached,
  offTheEncounterDeck,
  shadowJoinsStaging,
  strongerIfUndefended,
} from '../common.ts';
import { khazadDum } from './set.ts';

const { enemy, location, treachery } = cardMakers(khazadDum, {
  encounterSet: 'Goblins of the Deep',
});

const goblins = anyCard.that(hasTrait('Goblin'));

export const goblinScout = enemy(
  {
    id: '51223bd0-ffd1-11df-a976-0801207c9038',
    number: 60,
    name: 'Goblin Scout',
    copies: 3,
    engagementCost: 37,
    threat: 3,
    attack: 1,
    defense: 0,
    hitPoints: 2,
    traits: ['Goblin', 'Orc', 'Scout'],
  },
  {
    wary: constant({
      label: 'A player at threat 25 or more cannot choose to engage it.',
      rules: [rule('cannot.beOptionallyEngaged', self, playersWithThreat(25))],
    }),
  },
);

export const goblinSwordsman = enemy(
  {
    id: '51223bd0-ffd1-11df-a976-0801207c9040',
    number: 61,
    name: 'Goblin Swordsman',
    copies: 5,
    engagementCost: 20,
    threat: 1,
    attack: 3,
    defense: 1,
    hitPoints: 2,
    traits: ['Goblin', 'Orc'],
  },
  { bully: strongerIfUndefended, shadow: shadowJoinsStaging },
);

export const watchfulEyes = treachery(
  {
    id: '51223bd0-ffd1-11df-a976-0801207c9087',
    number: 62,
    name: 'Watchful Eyes',
    copies: 3,
    easyCopies: 0,
  },
  {
    revealed: whenRevealed({
      label: 'The first player puts it on one of their heroes that has no copy of it.',
      effect: choose(
        heroes.of(firstPlayer).that(lacksThisAttachment),
        (hero) => attach(self, hero),
        { by: firstPlayer },
      ),
    }),
    condition: conditionOnceAttached,
    spotted: forced({
      label: 'If the hero is exhausted as the combat phase ends, an encounter card is revealed.',
      on: atEndOfPhase('combat'),
      if: exists(host.that(isExhausted)),
      effect: revealCards(1),
    }),
  },
);

export const goblinTunnels = location(
  {
    id: '51223bd0-ffd1-11df-a976-0801207c9041',
    number: 63,
    name: 'Goblin Tunnels',
    copies: 2,
    threat: 2,
    questPoints: 7,
    traits: ['Underground', 'Dark'],
  },
  {
    maze: forced({
      label:
        'While this is in the staging area, each Goblin revealed takes 1 progress off the quest.',
      on: offTheEncounterDeck(after('turnedUp', goblins)),
      if: is(self, stagingArea),
      effect: removeProgress(quest, 1),
    }),
    shadow: shadow({
      label: 'The attacker has +1 [attack], or +3 if it is a Goblin.',
      effect: attackerGets(amountIf(is(attackingEnemy, goblins), 3, 1)),
    }),
  },
);
