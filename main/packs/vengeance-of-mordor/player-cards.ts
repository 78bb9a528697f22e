import {
  action,
  adds,
  after,
  afterQuestingSuccessfully,
  amountIf,
  andThen,
  atEndOfPhase,
  atEndOfRound,
  atLeast,
  attachedTo,
  attachTo,
  characters,
  choose,
  constant,
  count,
  damage,
  deckOf,
  delayed,
  discard,
  draw,
  enemies,
  exhaust,
  exists,
  gainsTrait,
  gets,
  handOf,
  hasKeyword,
  hasTrait,
  heroes,
  host,
  ifSo,
  inChosenOrder,
  inPlay,
  is,
  isIn,
  isInPlay,
  isInStaging,
  isNot,
  isUnique,
  lacksThisAttachment,
  lowerThreat,
  minus,
  not,
  ofSphere,
  ofType,
  paysFor,
  play,
  playersWithThreat,
  putIntoPlay,
  raiseThreat,
  ready,
  response,
  rule,
  search,
  self,
  seq,
  sharesTraitWith,
  shuffleIntoDeck,
  sphereMakers,
  start,
  swapHero,
  target,
  threatOf,
  titled,
  toHand,
  using,
  whereX,
  would,
  X,
  you,
  type Effect,
} from '#main/engine/script/index.ts';
import { silvanAllies, valour, withTrait } from '../player-wording.ts';

const codeOf = (number: number): string => String(22000 + number);
const wrathAndRuin = sphereMakers({ pack: 'Wrath and Ruin', codeOf });
const theCityOfUlfast = sphereMakers({ pack: 'The City of Ulfast', codeOf });
const challengeOfTheWainriders = sphereMakers({ pack: 'Challenge of the Wainriders', codeOf });
const underTheAshMountains = sphereMakers({ pack: 'Under the Ash Mountains', codeOf });
const theFortressOfNurn = sphereMakers({ pack: 'The Fortress of Nurn', codeOf });

const findGondorAllies = (most: number): Effect =>
  search(deckOf(you).first(5), toHand, { for: withTrait('ally', 'Gondor'), count: most });

export const soldierOfGondor = wrathAndRuin.leadership.ally(
  {
    id: '5177774a-29a0-4ce7-890c-aae2fe01e611',
    number: 2,
    name: 'Soldier of Gondor',
    copies: 3,
    cost: 2,
    willpower: 1,
    attack: 1,
    defense: 1,
    hitPoints: 2,
    traits: ['Gondor'],
  },
  {
    muster: response({
      label:
        'On his entering play, take a Gondor ally from your deck’s top 5 cards, or at 40 threat or more as many as you like. The deck is shuffled.',
      on: after('entersPlay', self),
      effect: ifSo(valour, findGondorAllies(5), findGondorAllies(1)),
    }),
  },
);

export const pillarsOfTheKings = wrathAndRuin.leadership.event(
  {
    id: '28877bba-27de-4b19-a8ab-5d557b634172',
    number: 3,
    name: 'Pillars of the Kings',
    copies: 3,
    cost: 4,
  },
  {
    discount: constant({
      label: 'Below 40 threat, this costs you 4 less.',
      if: not(valour),
      rules: [adds('cost', -4, self)],
    }),
    resolve: action({
      label: 'Your threat becomes 40. If it rose, draw 1 card, or 4 if it rose by at least 10.',
      effect: ifSo(
        valour,
        lowerThreat(you, minus(threatOf(you), 40)),
        whereX(
          minus(40, threatOf(you)),
          andThen(raiseThreat(you, X), ifSo(valour, draw(you, amountIf(atLeast(X, 10), 4, 1)))),
        ),
      ),
    }),
  },
);

export const lothiriel = theCityOfUlfast.spirit.hero(
  {
    id: '4cca8984-2e4e-4df2-ac96-86af18b2a961',
    number: 27,
    name: 'Lothíriel',
    threatCost: 8,
    willpower: 3,
    attack: 1,
    defense: 1,
    hitPoints: 3,
    traits: ['Gondor', 'Noble'],
  },
  {
    rohan: constant({
      label: 'With Éomer in play, she also has the Rohan trait.',
      if: exists(characters.that(titled('Éomer'))),
      rules: [gainsTrait(self, 'Rohan')],
    }),
    escort: response({
      label:
        'Once she has committed, an ally from your hand with one of her traits enters play, exhausted and questing. If still there when the phase ends, it is shuffled into your deck.',
      on: after('commits', self),
      effect: choose(handOf(you).that(ofType('ally'), sharesTraitWith(self)), (escort) =>
        andThen(
          putIntoPlay(escort, { exhausted: true, committed: true }),
          start('leave', 'phase', escort),
        ),
      ),
    }),
    leave: delayed({
      label: 'The ally is shuffled into the deck.',
      on: atEndOfPhase(),
      effect: shuffleIntoDeck(target.that(isInPlay)),
    }),
  },
);

export const angborTheFearless = theCityOfUlfast.leadership.ally(
  {
    id: '0c65af6a-7038-476b-9318-a024cc94c8b6',
    number: 28,
    name: 'Angbor the Fearless',
    unique: true,
    copies: 3,
    cost: 2,
    willpower: 2,
    attack: 1,
    defense: 0,
    hitPoints: 2,
    traits: ['Gondor', 'Warrior'],
  },
  {
    fearless: constant({
      label: 'At 40 threat or more, he has +2 [attack] and quests without exhausting.',
      if: valour,
      rules: [gets(self, 'attack', 2), rule('may.commitReady', self)],
    }),
  },
);

export const needDrivesThem = theCityOfUlfast.leadership.event(
  {
    id: '3dc9ec01-71b6-48fd-8fe4-0c8fa2161fe3',
    number: 29,
    name: 'Need Drives Them',
    copies: 3,
    cost: 3,
  },
  {
    ready: action({
      label: 'All the characters of every player at 40 threat or more ready.',
      effect: ready(characters.of(playersWithThreat(40))),
    }),
  },
);

export const warAxe = theCityOfUlfast.tactics.attachment(
  {
    id: '6f02e0de-b54d-4c13-97b8-2f3a53b3aa77',
    number: 32,
    name: 'War Axe',
    copies: 3,
    cost: 1,
    traits: ['Item', 'Weapon'],
    keywords: { restricted: true },
  },
  {
    attach: attachTo(
      characters.that(ofSphere('tactics'), lacksThisAttachment),
      'Goes on a [tactics] character who does not have one.',
    ),
    bonus: constant({
      label: 'Each Restricted attachment on that character, this one too, adds 1 to its [attack].',
      rules: [gets(host, 'attack', count(attachedTo(host).that(hasKeyword('restricted'))))],
    }),
  },
);

export const hornOfTheMark = theCityOfUlfast.spirit.attachment(
  {
    id: '52a0f137-da57-4c41-b455-9671aecd5298',
    number: 35,
    name: 'Horn of the Mark',
    unique: true,
    copies: 3,
    cost: 1,
    traits: ['Artifact', 'Item'],
    keywords: { restricted: true },
  },
  {
    attach: attachTo(
      heroes.that(hasTrait('Rohan')).and(characters.that(titled('Merry'))),
      'Goes on a Rohan hero or Merry.',
    ),
    draw: response({
      label:
        'As a character with one of its bearer’s traits leaves play, exhaust this: draw a card.',
      on: would('leavesPlay', characters.that(sharesTraitWith(host))),
      cost: exhaust(self),
      effect: draw(you, 1),
    }),
  },
);

export const hostOfGaladhrim = theCityOfUlfast.neutral.event(
  {
    id: '70c370e2-ae8e-4dff-bf38-619e9c6d0ce7',
    number: 36,
    name: 'Host of Galadhrim',
    copies: 3,
    cost: 4,
  },
  {
    regroup: action({
      label: 'Take back all your Silvan allies, then play them again one by one, for free.',
      phase: 'planning',
      effect: using(silvanAllies.of(you), (elves) =>
        andThen(
          toHand(elves),
          inChosenOrder(elves.that(isIn(handOf(you))), (elf) => play(elf, 'atNoCost')),
        ),
      ),
    }),
  },
);

export const theMusterOfRohan = challengeOfTheWainriders.spirit.event(
  {
    id: '8047c8c2-1569-428c-865e-0459c2733db3',
    number: 62,
    name: 'The Muster of Rohan',
    copies: 3,
    cost: 4,
  },
  {
    payment: constant({
      label: 'Your Rohan heroes of any sphere can pay for this.',
      rules: [paysFor(heroes.of(you).that(hasTrait('Rohan')), self)],
    }),
    muster: action({
      label:
        'Up to 4 Rohan allies among your deck’s top 10 cards enter play, and the deck is shuffled. Those still there when the round ends are discarded.',
      phase: 'planning',
      effect: search(
        deckOf(you).first(10),
        (riders) =>
          seq(
            putIntoPlay(riders),
            ifSo(is(riders, inPlay), start('leave', 'round', riders.that(isInPlay))),
          ),
        { for: withTrait('ally', 'Rohan'), count: 4 },
      ),
    }),
    leave: delayed({
      label: 'The mustered allies are discarded.',
      on: atEndOfRound,
      effect: discard(target.that(isInPlay)),
    }),
  },
);

export const valiantSword = underTheAshMountains.leadership.attachment(
  {
    id: '47deb269-e02b-426d-b64a-34a4adff44de',
    number: 83,
    name: 'Valiant Sword',
    copies: 3,
    cost: 1,
    traits: ['Item', 'Weapon'],
    keywords: { restricted: true },
  },
  {
    attach: attachTo(
      heroes.that(hasTrait('Noble'), lacksThisAttachment),
      'Goes on a Noble hero who does not have one.',
    ),
    bonus: constant({
      label: 'That hero has +1 [attack], or +2 at 40 threat or more.',
      rules: [gets(host, 'attack', amountIf(valour, 2, 1))],
    }),
  },
);

export const helmOfSecrecy = underTheAshMountains.neutral.event(
  {
    id: '887ff756-3e65-47d0-b056-12194727a83b',
    number: 90,
    name: 'Helm of Secrecy',
    copies: 3,
    cost: 4,
  },
  {
    unmask: action({
      label:
        'One of your heroes loses all tokens and is swapped for a hero from outside the game, of no higher threat cost and not a saga hero. Attachments that fit the new hero stay.',
      effect: choose(heroes.of(you), swapHero),
    }),
  },
);

export const westfoldLancer = theFortressOfNurn.tactics.ally(
  {
    id: '38420e0c-f73c-4df4-8161-c189fecb9114',
    number: 142,
    name: 'Westfold Lancer',
    copies: 3,
    cost: 3,
    willpower: 2,
    attack: 2,
    defense: 0,
    hitPoints: 2,
    traits: ['Rohan', 'Warrior'],
  },
  {
    charge: response({
      label:
        'When he has quested successfully, discard him: an enemy in the staging area, if not unique, takes 2 damage.',
      on: afterQuestingSuccessfully(self),
      cost: discard(self),
      effect: choose(enemies.that(isInStaging, isNot(isUnique)), (enemy) => damage(enemy, 2)),
    }),
  },
);
