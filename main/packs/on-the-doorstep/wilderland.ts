import {
  after,
  attach,
  byCombatDamage,
  cardMakers,
  characters,
  chooseOne,
  constant,
  defenders,
  delayed,
  exists,
  firstPlayer,
  forced,
  forEachPlayer,
  gets,
  host,
  ifSo,
  is,
  isCommitted,
  isExhausted,
  isInStaging,
  isNot,
  lingering,
  locations,
  nothing,
  ofSphere,
  orElse,
  raiseThreat,
  removeFromQuest,
  self,
  shadow,
  start,
  thatCard,
  thatOtherCard,
  thatPlayer,
  travel,
  whenRevealed,
  type Effect,
} from '#main/engine/script/index.ts';
import { attackerGetsOneOrTwo, conditionOnceAttached } from '../common.ts';
import { doorstep } from './set.ts';
import type { Sphere } from '#shared/cards/card.ts';
import { spendBaggins } from '../over-hill-and-under-hill/baggins.ts';

const { enemy, location, treachery } = cardMakers(doorstep, { encounterSet: 'Wilderland' });

const SKILLS = ['willpower', 'attack', 'defense'] as const;

export const hiddenPath = location(
  {
    id: '3f78ed57-49cc-4886-b84f-3fe886203794',
    number: 35,
    name: 'Hidden Path',
    copies: 3,
    threat: 3,
    questPoints: 1,
    traits: ['Forest', 'Mountain'],
  },
  {
    shortcut: constant({
      label: 'While it is active, every location in the staging area has −1 [threat].',
      from: 'active',
      rules: [gets(locations.that(isInStaging), 'threat', -1)],
    }),
    travel: travel({ label: 'Bilbo pays 2 resources.', effect: spendBaggins(2) }),
  },
);

export const darkBats = enemy(
  {
    id: '323842f5-457f-4dd4-95b8-eb19c24664cb',
    number: 36,
    name: 'Dark Bats',
    copies: 3,
    engagementCost: 15,
    threat: 2,
    attack: 2,
    defense: 0,
    hitPoints: 1,
    traits: ['Creature'],
  },
  {
    cling: forced({
      label: 'Once it has damaged a character, it goes on that character.',
      on: after('damaged', characters),
      if: is(thatOtherCard, self),
      effect: attach(self, thatCard),
    }),
    condition: conditionOnceAttached,
    harry: constant({
      label: 'That character has 1 less [willpower], [attack] and [defense].',
      rules: SKILLS.map((stat) => gets(host, stat, -1)),
    }),
    shadow: shadow({ label: 'This goes on the defender.', effect: attach(self, defenders) }),
  },
);

const questers = characters.that(isCommitted, isNot(ofSphere('baggins')));

/** Naming a sphere that removes nobody is allowed. */
const allBut = (sphere: Sphere): Effect =>
  orElse(removeFromQuest(questers.that(isNot(ofSphere(sphere)))), nothing);

export const fightingAmongFriends = treachery(
  {
    id: 'ffe307bf-dd8e-4df3-9355-55564137d311',
    number: 37,
    name: 'Fighting Among Friends',
    copies: 2,
    easyCopies: 0,
  },
  {
    revealed: whenRevealed({
      label:
        'The first player names a sphere. Only its characters, and those of the Baggins sphere, stay on the quest.',
      effect: ifSo(
        exists(questers),
        forEachPlayer(
          chooseOne({
            leadership: ['Leadership', allBut('leadership')],
            tactics: ['Tactics', allBut('tactics')],
            spirit: ['Spirit', allBut('spirit')],
            lore: ['Lore', allBut('lore')],
          }),
          firstPlayer,
        ),
      ),
    }),
    shadow: attackerGetsOneOrTwo,
  },
);

const weary =
  'This round, every exhausted character has 1 less [willpower], [attack] and [defense].';
const mourned = 'If this attack destroys the defender, that character’s player takes 5 threat.';

export const weighedDown = treachery(
  {
    id: '10c41b09-adf9-4a78-a67a-a9a1e04d7e8d',
    number: 38,
    name: 'Weighed Down',
    copies: 2,
    easyCopies: 1,
  },
  {
    revealed: whenRevealed({ label: weary, effect: start('weary', 'round') }),
    weary: lingering(
      constant({
        label: weary,
        rules: SKILLS.map((stat) => gets(characters.that(isExhausted), stat, -1)),
      }),
    ),
    shadow: shadow({ label: mourned, effect: start('later', 'attack') }),
    later: delayed({
      label: mourned,
      on: after('destroyed', defenders),
      if: byCombatDamage,
      effect: raiseThreat(thatPlayer, 5),
    }),
  },
);
