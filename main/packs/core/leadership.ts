import {
  action,
  addResources,
  after,
  allies,
  andThen,
  atEndOfPhase,
  cardMakers,
  characters,
  choose,
  choosePlayer,
  constant,
  damage,
  delayed,
  draw,
  enemies,
  engage,
  engagedWith,
  exhaust,
  gainsIcon,
  gainsTrait,
  gets,
  handOf,
  hasTrait,
  heroes,
  host,
  isCommitted,
  isInPlay,
  isInStaging,
  locations,
  ofType,
  otherPlayers,
  placeProgress,
  putIntoPlay,
  ready,
  response,
  self,
  spend,
  start,
  target,
  thatAmount,
  thatPlayer,
  titled,
  toDo,
  toHand,
  untilEndOfPhase,
  you,
} from '#main/engine/script/index.ts';
import { onAHero } from '../common.ts';
import { coreSet } from './set.ts';

const { hero, ally, event, attachment } = cardMakers(coreSet, { sphere: 'leadership' });

export const aragorn = hero(
  {
    number: 1,
    name: 'Aragorn',
    threatCost: 12,
    willpower: 2,
    attack: 3,
    defense: 2,
    hitPoints: 5,
    traits: ['Dúnedain', 'Noble', 'Ranger'],
    keywords: { sentinel: true },
  },
  {
    ready: response({
      label: 'Just committed to a quest, he readies again for 1 resource from his pool.',
      on: after('commits', self),
      cost: spend(self, 1),
      effect: ready(self),
    }),
  },
);

export const theodred = hero(
  {
    number: 2,
    name: 'Théodred',
    threatCost: 8,
    willpower: 1,
    attack: 2,
    defense: 1,
    hitPoints: 4,
    traits: ['Noble', 'Rohan', 'Warrior'],
  },
  {
    resource: response({
      label: 'Once he has committed to a quest, give 1 resource to any questing hero.',
      on: after('commits', self),
      effect: choose(heroes.that(isCommitted), (chosen) => addResources(chosen, 1)),
    }),
  },
);

export const gloin = hero(
  {
    number: 3,
    name: 'Glóin',
    threatCost: 9,
    willpower: 2,
    attack: 2,
    defense: 1,
    hitPoints: 4,
    traits: ['Dwarf', 'Noble'],
  },
  {
    resources: response({
      label: 'Having taken damage, he gains that many resources.',
      on: after('damaged', self),
      effect: addResources(self, thatAmount),
    }),
  },
);

export const guardOfTheCitadel = ally({
  number: 13,
  name: 'Guard of the Citadel',
  copies: 3,
  cost: 2,
  willpower: 1,
  attack: 1,
  defense: 0,
  hitPoints: 2,
  traits: ['Gondor', 'Warrior'],
});

export const faramir = ally(
  {
    number: 14,
    name: 'Faramir',
    unique: true,
    copies: 2,
    cost: 4,
    willpower: 2,
    attack: 1,
    defense: 2,
    hitPoints: 3,
    traits: ['Gondor', 'Noble', 'Ranger'],
  },
  {
    rally: action({
      label: 'Exhaust him: all of one player’s characters have +1 [willpower] this phase.',
      cost: exhaust(self),
      effect: choosePlayer((player) =>
        untilEndOfPhase(gets(characters.of(player), 'willpower', 1)),
      ),
    }),
  },
);

export const sonOfArnor = ally(
  {
    number: 15,
    name: 'Son of Arnor',
    copies: 2,
    cost: 3,
    willpower: 0,
    attack: 2,
    defense: 0,
    hitPoints: 2,
    traits: ['Dúnedain'],
  },
  {
    engage: response({
      label: 'On his entering play, engage an enemy from the staging area or from another player.',
      on: after('entersPlay', self),
      effect: choose(enemies.that(isInStaging).and(engagedWith(otherPlayers)), engage),
    }),
  },
);

export const snowbournScout = ally(
  {
    number: 16,
    name: 'Snowbourn Scout',
    copies: 3,
    cost: 1,
    willpower: 0,
    attack: 0,
    defense: 1,
    hitPoints: 1,
    traits: ['Rohan', 'Scout'],
  },
  {
    scout: response({
      label: 'On his entering play, put 1 progress on any location.',
      on: after('entersPlay', self),
      effect: choose(locations, (location) => placeProgress(location, 1)),
    }),
  },
);

export const silverlodeArcher = ally({
  number: 17,
  name: 'Silverlode Archer',
  copies: 2,
  cost: 3,
  willpower: 1,
  attack: 2,
  defense: 0,
  hitPoints: 1,
  traits: ['Archer', 'Silvan'],
  keywords: { ranged: true },
});

export const longbeardOrcSlayer = ally(
  {
    number: 18,
    name: 'Longbeard Orc Slayer',
    copies: 2,
    cost: 4,
    willpower: 0,
    attack: 2,
    defense: 1,
    hitPoints: 3,
    traits: ['Dwarf', 'Warrior'],
  },
  {
    slay: response({
      label: 'On his entering play, every Orc enemy takes 1 damage.',
      on: after('entersPlay', self),
      effect: damage(enemies.that(hasTrait('Orc')), 1),
    }),
  },
);

export const brokIronfist = ally(
  {
    number: 19,
    name: 'Brok Ironfist',
    unique: true,
    cost: 6,
    willpower: 2,
    attack: 2,
    defense: 1,
    hitPoints: 4,
    traits: ['Dwarf', 'Warrior'],
  },
  {
    avenge: response({
      label: 'When one of your Dwarf heroes has left play, he enters play from your hand for free.',
      from: 'hand',
      on: after('leavesPlay', heroes.of(you).that(hasTrait('Dwarf'))),
      effect: putIntoPlay(self),
    }),
  },
);

export const everVigilant = event(
  { number: 20, name: 'Ever Vigilant', copies: 2, cost: 1 },
  {
    ready: action({ label: 'Any one ally readies.', effect: choose(allies, ready) }),
  },
);

export const commonCause = event(
  { number: 21, name: 'Common Cause', copies: 2, cost: 0 },
  {
    swap: action({
      label: 'Exhaust one of your heroes: any other hero readies.',
      effect: choose(
        heroes.of(you),
        (payer) => toDo(exhaust(payer), choose(heroes.except(payer), ready)),
        { asCost: true },
      ),
    }),
  },
);

export const forGondor = event(
  { number: 22, name: 'For Gondor!', copies: 2, cost: 2 },
  {
    charge: action({
      label:
        'This phase, every character has +1 [attack], and every Gondor character +1 [defense] too.',
      effect: untilEndOfPhase(
        gets(characters, 'attack', 1),
        gets(characters.that(hasTrait('Gondor')), 'defense', 1),
      ),
    }),
  },
);

export const sneakAttack = event(
  { number: 23, name: 'Sneak Attack', copies: 2, cost: 1 },
  {
    ambush: action({
      label:
        'An ally from your hand enters play for free. If it is still there when the phase ends, it goes back to your hand.',
      effect: choose(handOf(you).that(ofType('ally')), (chosen) =>
        andThen(putIntoPlay(chosen), start('goHome', 'phase', chosen)),
      ),
    }),
    goHome: delayed({
      label: 'The ally goes back to hand.',
      on: atEndOfPhase(),
      effect: toHand(target.that(isInPlay)),
    }),
  },
);

export const valiantSacrifice = event(
  { number: 24, name: 'Valiant Sacrifice', copies: 2, cost: 1 },
  {
    draw: response({
      label: 'When an ally has left play, the player who controlled it draws 2 cards.',
      on: after('leavesPlay', allies),
      effect: draw(thatPlayer, 2),
    }),
  },
);

export const grimResolve = event(
  { number: 25, name: 'Grim Resolve', cost: 5 },
  {
    ready: action({ label: 'Every character readies.', effect: ready(characters) }),
  },
);

export const stewardOfGondor = attachment(
  {
    number: 26,
    name: 'Steward of Gondor',
    unique: true,
    copies: 2,
    cost: 2,
    traits: ['Gondor', 'Title'],
  },
  {
    attach: onAHero,
    gondor: constant({
      label: 'That hero also has the Gondor trait.',
      rules: [gainsTrait(host, 'Gondor')],
    }),
    income: action({
      label: 'Exhaust this: its hero gains 2 resources.',
      cost: exhaust(self),
      effect: addResources(host, 2),
    }),
  },
);

export const celebriansStone = attachment(
  {
    number: 27,
    name: "Celebrían's Stone",
    unique: true,
    cost: 2,
    traits: ['Artifact', 'Item'],
    keywords: { restricted: true },
  },
  {
    attach: onAHero,
    bonus: constant({
      label: 'That hero has +2 [willpower]. Aragorn also has the [spirit] icon with it.',
      rules: [gets(host, 'willpower', 2), gainsIcon(host.that(titled('Aragorn')), 'spirit')],
    }),
  },
);
