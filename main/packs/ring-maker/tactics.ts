import {
  action,
  addResources,
  after,
  afterYouPlayFromHand,
  allOf,
  amountIf,
  attachments,
  attachTo,
  attackedEnemy,
  attackingAlone,
  byCombatDamage,
  cardMakers,
  characters,
  choose,
  choosePlayer,
  constant,
  count,
  damage,
  eachPlayer,
  engagedWith,
  excessDamage,
  exhaust,
  exists,
  gets,
  hasKeyword,
  hasTrait,
  heroes,
  host,
  hostsOf,
  isIn,
  isNot,
  isUnique,
  oncePerPhase,
  optionally,
  response,
  self,
  thatCard,
  titled,
  untilEndOfPhase,
  untilEndOfRound,
  you,
} from '#main/engine/script/index.ts';
import {
  enemiesElsewhere,
  hostAttacks,
  onATacticsOrRohanHero,
  takeBackASilvanAlly,
} from '../player-wording.ts';
import { codeOf } from './set.ts';

const theDunlandTrap = cardMakers({ pack: 'The Dunland Trap', codeOf }, { sphere: 'tactics' });
const theThreeTrials = cardMakers({ pack: 'The Three Trials', codeOf }, { sphere: 'tactics' });
const troubleInTharbad = cardMakers({ pack: 'Trouble in Tharbad', codeOf }, { sphere: 'tactics' });
const theNinInEilph = cardMakers({ pack: 'The Nîn-in-Eilph', codeOf }, { sphere: 'tactics' });
const celebrimborsSecret = cardMakers(
  { pack: "Celebrimbor's Secret", codeOf },
  { sphere: 'tactics' },
);
const theAntleredCrown = cardMakers({ pack: 'The Antlered Crown', codeOf }, { sphere: 'tactics' });

export const firefoot = theDunlandTrap.attachment(
  {
    id: '0ee1f1e6-1952-4bad-8ecd-631e80f4ccc0',
    number: 4,
    name: 'Firefoot',
    unique: true,
    copies: 3,
    cost: 2,
    traits: ['Mount'],
    keywords: { restricted: true },
  },
  {
    attach: onATacticsOrRohanHero,
    bonus: constant({
      label: 'That hero has +1 [attack], or +2 if Éomer.',
      rules: [gets(host, 'attack', amountIf(exists(host.that(titled('Éomer'))), 2, 1))],
    }),
    trample: response({
      label:
        'When its hero has attacked alone, exhaust this: the damage left over goes to another of your engaged enemies, if not unique.',
      on: after('damaged', attackedEnemy),
      if: allOf(byCombatDamage, attackingAlone(host)),
      cost: exhaust(self),
      effect: choose(engagedWith(you).except(thatCard).that(isNot(isUnique)), (enemy) =>
        damage(enemy, excessDamage),
      ),
    }),
  },
);

export const rumil = theThreeTrials.ally(
  {
    id: '4b794779-c6b6-4ee0-b13f-196b721e28a7',
    number: 28,
    name: 'Rúmil',
    unique: true,
    copies: 3,
    cost: 4,
    willpower: 2,
    attack: 2,
    defense: 1,
    hitPoints: 2,
    traits: ['Silvan', 'Scout'],
    keywords: { ranged: true },
  },
  {
    volley: response({
      label:
        'Once you have played him from hand, any engaged enemy takes 1 damage for each of your Ranged characters.',
      on: afterYouPlayFromHand(self),
      effect: choose(engagedWith(eachPlayer), (enemy) =>
        damage(enemy, count(characters.of(you).that(hasKeyword('ranged')))),
      ),
    }),
  },
);

export const pursuingTheEnemy = troubleInTharbad.event(
  {
    id: 'af74e00e-a04e-4a15-a538-d36539bfb751',
    number: 60,
    name: 'Pursuing the Enemy',
    copies: 3,
    cost: 0,
  },
  {
    volley: action({
      label:
        'Take back one of your Silvan allies: all of one player’s engaged enemies take 1 damage.',
      cost: takeBackASilvanAlly,
      effect: choosePlayer((player) => damage(engagedWith(player), 1)),
    }),
  },
);

export const mablung = theNinInEilph.hero(
  {
    id: '9e3a4b3b-7bb7-4403-984c-411af5ec8467',
    number: 84,
    name: 'Mablung',
    threatCost: 10,
    willpower: 2,
    attack: 2,
    defense: 2,
    hitPoints: 4,
    traits: ['Gondor', 'Ranger'],
  },
  {
    resource: response({
      label: 'Once a phase, when you have engaged an enemy, he gains 1 resource.',
      on: after('engages', you),
      limit: oncePerPhase,
      effect: addResources(self, 1),
    }),
  },
);

export const galadhonArcher = theNinInEilph.ally(
  {
    id: '39775f69-5cf4-4133-9cf4-45a1522aa9ea',
    number: 87,
    name: 'Galadhon Archer',
    copies: 3,
    cost: 2,
    willpower: 0,
    attack: 2,
    defense: 0,
    hitPoints: 1,
    traits: ['Silvan', 'Warrior'],
    keywords: { ranged: true },
  },
  {
    shoot: response({
      label: 'On its entering play, an enemy that is not engaged with you takes 1 damage.',
      on: after('entersPlay', self),
      effect: choose(enemiesElsewhere, (enemy) => damage(enemy, 1)),
    }),
  },
);

export const bowOfTheGaladhrim = theNinInEilph.attachment(
  {
    id: '12d436ac-15e6-47c5-8288-357c918071a7',
    number: 88,
    name: 'Bow of the Galadhrim',
    copies: 3,
    cost: 1,
    traits: ['Item', 'Weapon'],
    keywords: { restricted: true },
  },
  {
    attach: attachTo(
      characters.that(hasTrait('Silvan'), hasKeyword('ranged')),
      'Goes on a Ranged Silvan character.',
    ),
    bonus: constant({
      label: 'That character has +1 [attack], or +2 against an enemy that is not engaged with you.',
      rules: [gets(host, 'attack', amountIf(hostAttacks(enemiesElsewhere), 2, 1))],
    }),
  },
);

const mounted = hostsOf(attachments.that(hasTrait('Mount')));

export const chargeOfTheRohirrim = celebrimborsSecret.event(
  {
    id: '4fb48ed9-1651-4ae7-83d1-9d76a1dc27e7',
    number: 116,
    name: 'Charge of the Rohirrim',
    copies: 3,
    cost: 2,
  },
  {
    charge: action({
      label: 'Every Rohan character that has a Mount has +3 [attack] this phase.',
      effect: untilEndOfPhase(gets(characters.that(hasTrait('Rohan'), isIn(mounted)), 'attack', 3)),
    }),
  },
);

export const captainOfGondor = theAntleredCrown.attachment(
  {
    id: '29b76593-0ef3-410b-aa85-1c282d4b1582',
    number: 140,
    name: 'Captain of Gondor',
    unique: true,
    copies: 3,
    cost: 1,
    traits: ['Title'],
  },
  {
    attach: attachTo(heroes.that(hasTrait('Warrior')), 'Goes on a Warrior hero.'),
    rally: response({
      label:
        'When you have chosen to engage an enemy in the encounter phase, exhaust this: its hero has +1 [attack] and +1 [defense] this round.',
      on: after('engages', you),
      if: optionally,
      cost: exhaust(self),
      effect: untilEndOfRound(gets(host, 'attack', 1), gets(host, 'defense', 1)),
    }),
  },
);
