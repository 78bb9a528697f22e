import {
  action,
  addResources,
  adds,
  after,
  afterDiscardFrom,
  afterQuestingSuccessfully,
  allOf,
  andThen,
  atLeast,
  atStartOfPhase,
  attachments,
  attachTo,
  characters,
  choose,
  chooseOne,
  constant,
  count,
  deckOf,
  delayed,
  discard,
  discardPileOf,
  encounterDeck,
  enemies,
  engage,
  exhaust,
  exists,
  forThisAttack,
  gets,
  handOf,
  hasTrait,
  heal,
  heroes,
  host,
  ifSo,
  hostsOf,
  isIn,
  isInPlay,
  isUnique,
  lacksThisAttachment,
  lowerThreat,
  may,
  ofSphere,
  ofType,
  oncePerPhase,
  play,
  printedStatOf,
  putIntoPlay,
  raiseThreat,
  ready,
  response,
  returnToStaging,
  rule,
  search,
  self,
  seq,
  sphereMakers,
  start,
  target,
  thatCard,
  thatOtherCard,
  toBottomOfDeck,
  toDo,
  toVictoryDisplay,
  untilEndOfPhase,
  untilEndOfRound,
  when,
  you,
  type Cards,
  type Condition,
} from '#main/engine/script/index.ts';
import { dwarves } from '../common.ts';
import { onAGondorHero, valour } from '../player-wording.ts';

const codeOf = (number: number): string => String(17000 + number);
const theMumakil = sphereMakers({ pack: 'The Mûmakil', codeOf });
const beneathTheSands = sphereMakers({ pack: 'Beneath the Sands', codeOf });
const theBlackSerpent = sphereMakers({ pack: 'The Black Serpent', codeOf });
const theDungeonsOfCirithGurat = sphereMakers({ pack: 'The Dungeons of Cirith Gurat', codeOf });
const theCrossingsOfPoros = sphereMakers({ pack: 'The Crossings of Poros', codeOf });

export const waitNoLonger = theMumakil.tactics.event(
  {
    id: 'e73ef9d3-e2a1-400b-9ed7-bfdfd0a3bc2a',
    number: 5,
    name: 'Wait no Longer',
    copies: 3,
    cost: 2,
  },
  {
    sally: response({
      label:
        'As the quest phase begins, engage an enemy from the encounter deck’s top 5 cards. That deck is shuffled. If you engaged one, staging reveals 1 card fewer, even none.',
      on: atStartOfPhase('quest'),
      effect: andThen(
        search(encounterDeck.first(5), engage, { for: ofType('enemy'), must: true }),
        untilEndOfPhase(adds('stagingReveals', -1)),
      ),
    }),
  },
);

export const dwarfPipe = theMumakil.spirit.attachment(
  {
    id: '86e1977f-0a24-46c8-a7ee-d5d78410f1a3',
    number: 7,
    name: 'Dwarf Pipe',
    copies: 3,
    cost: 1,
    traits: ['Item', 'Pipe'],
  },
  {
    attach: attachTo(
      dwarves.that(lacksThisAttachment),
      'Goes on a Dwarf character who does not have one.',
    ),
    save: response({
      label: 'Exhaust this: a card just discarded from your deck goes to the bottom of it.',
      on: afterDiscardFrom('deck', discardPileOf(you)),
      cost: exhaust(self),
      effect: toBottomOfDeck(thatCard.that(isIn(discardPileOf(you)))),
    }),
  },
);

/** Two different unique characters of yours, one with each trait. */
function controlUniquePair(one: string, other: string): Condition {
  const withAny = (...traits: string[]): Cards =>
    characters.of(you).that(isUnique, hasTrait(...traits));
  return allOf(
    exists(withAny(one)),
    exists(withAny(other)),
    atLeast(count(withAny(one, other)), 2),
  );
}

export const coneyInATrap = theMumakil.lore.event(
  {
    id: '2002b5d3-57b1-429a-a19a-2d10a564bc31',
    number: 9,
    name: 'Coney in a Trap',
    copies: 3,
    cost: 1,
  },
  {
    snare: response({
      label:
        'With a unique Ranger and a different unique Warrior of your own: an enemy that you have just engaged cannot attack you this round.',
      on: after('engages', you),
      effect: ifSo(
        controlUniquePair('Ranger', 'Warrior'),
        untilEndOfRound(rule('cannot.attack', thatCard, you)),
      ),
    }),
  },
);

export const hirgon = beneathTheSands.tactics.hero(
  {
    id: '068e0590-6bb4-429e-8a2b-2ef0869c7c4f',
    number: 55,
    name: 'Hirgon',
    threatCost: 9,
    willpower: 2,
    attack: 2,
    defense: 1,
    hitPoints: 4,
    traits: ['Gondor', 'Scout'],
  },
  {
    muster: response({
      label:
        'When he has quested successfully, play a [tactics] ally from hand for 1 less, though no less than 1. For 1 threat, it may then have +1 [attack] and +1 [defense] this round.',
      on: afterQuestingSuccessfully(self),
      effect: choose(handOf(you).that(ofType('ally'), ofSphere('tactics')), (recruit) =>
        andThen(
          play(recruit, { toOne: 1 }),
          may(
            '+1 threat: +1 attack and defense',
            toDo(
              raiseThreat(you, 1),
              untilEndOfRound(gets(recruit, 'attack', 1), gets(recruit, 'defense', 1)),
            ),
          ),
        ),
      ),
    }),
  },
);

export const theRedArrow = beneathTheSands.tactics.attachment(
  {
    id: '0b179f39-f202-4fe7-b930-0f3db582bc3e',
    number: 58,
    name: 'The Red Arrow',
    unique: true,
    copies: 3,
    cost: 1,
    traits: ['Artifact', 'Item'],
    keywords: { victory: 1 },
  },
  {
    attach: onAGondorHero,
    bonus: constant({
      label: 'That hero has +1 [willpower].',
      rules: [gets(host, 'willpower', 1)],
    }),
    summon: response({
      label:
        'At 40 threat or more, when its hero has quested successfully, this goes to the victory display: an ally among your deck’s top 5 cards enters play. The deck is shuffled.',
      on: afterQuestingSuccessfully(host),
      cost: toVictoryDisplay(self),
      effect: ifSo(valour, search(deckOf(you).first(5), putIntoPlay, { for: ofType('ally') })),
    }),
  },
);

export const fastred = theBlackSerpent.spirit.hero(
  {
    id: 'd87344c3-d234-44c8-89b1-249f5c88bfab',
    number: 81,
    name: 'Fastred',
    threatCost: 9,
    willpower: 1,
    attack: 2,
    defense: 3,
    hitPoints: 3,
    traits: ['Rohan', 'Warrior'],
  },
  {
    repel: response({
      label:
        'Once a phase, when he has defended, send the attacker back to the staging area: your threat falls by 2.',
      on: after('hasDefended', self),
      limit: oncePerPhase,
      cost: returnToStaging(thatOtherCard),
      effect: lowerThreat(you, 2),
    }),
  },
);

export const oathOfEorl = theBlackSerpent.tactics.event(
  {
    id: 'ae807a4c-d656-42a1-bf2c-024eaffc9fc6',
    number: 85,
    name: 'Oath of Eorl',
    copies: 3,
    cost: 3,
  },
  {
    charge: response({
      label:
        'With a unique Rohan character and a different unique Gondor one of your own, as combat begins: you make your attacks before the enemies make theirs.',
      on: atStartOfPhase('combat'),
      effect: ifSo(
        controlUniquePair('Rohan', 'Gondor'),
        untilEndOfPhase(rule('must.attackFirst', you)),
      ),
    }),
  },
);

export const riddermarkKnight = theDungeonsOfCirithGurat.tactics.ally(
  {
    id: '0916b82a-068e-4ca3-9554-f589a58e82fe',
    number: 112,
    name: 'Riddermark Knight',
    copies: 3,
    cost: 2,
    willpower: 0,
    attack: 2,
    defense: 0,
    hitPoints: 2,
    traits: ['Rohan', 'Warrior'],
  },
  {
    charge: response({
      label:
        'Once declared an attacker, he may have +2 [attack] for the attack, and is then discarded at its end.',
      on: after('declaredAttacker', self),
      effect: seq(forThisAttack(gets(self, 'attack', 2)), start('fall', 'attack', self)),
    }),
    fall: delayed({
      label: 'The Knight is discarded.',
      on: when('hasAttacked', target),
      effect: discard(target.that(isInPlay)),
    }),
  },
);

const trapped = enemies.that(isIn(hostsOf(attachments.that(hasTrait('Trap')))));

export const emynArnenRanger = theCrossingsOfPoros.lore.ally(
  {
    id: '67b8089a-af30-46eb-b581-5def4da14149',
    number: 141,
    name: 'Emyn Arnen Ranger',
    copies: 3,
    cost: 2,
    willpower: 0,
    attack: 1,
    defense: 1,
    hitPoints: 2,
    traits: ['Gondor', 'Ranger'],
  },
  {
    track: response({
      label:
        'Once committed to a quest, this adds the printed [threat] of one enemy with a Trap to its [willpower] this phase.',
      on: after('commits', self),
      effect: choose(trapped, (enemy) =>
        untilEndOfPhase(gets(self, 'willpower', printedStatOf(enemy, 'threat'))),
      ),
    }),
  },
);

export const magicRing = theCrossingsOfPoros.neutral.attachment(
  {
    id: 'c984e8e8-94a6-4af6-9455-824ad2cf46f9',
    number: 143,
    name: 'Magic Ring',
    copies: 3,
    cost: 2,
    traits: ['Artifact', 'Item', 'Ring'],
  },
  {
    attach: attachTo(heroes.that(lacksThisAttachment), 'Goes on a hero who does not have one.'),
    wield: action({
      label:
        'Exhaust this and take 1 threat: its hero heals 1 damage, gains 1 resource, or readies.',
      cost: seq(exhaust(self), raiseThreat(you, 1)),
      effect: chooseOne({
        resource: ['+1 resource', addResources(host, 1)],
        ready: ['Ready the hero', ready(host)],
        heal: ['Heal 1 damage', heal(host, 1)],
      }),
    }),
  },
);
