import {
  action,
  after,
  ALL,
  allOf,
  andThen,
  anyOf,
  atLeast,
  attachments,
  attachTo,
  attackingEnemy,
  cardMakers,
  characters,
  choose,
  chooseOne,
  choosePlayer,
  chooseX,
  constant,
  count,
  deckOf,
  defendingPlayer,
  discard,
  discardPileOf,
  draw,
  eachPlayer,
  encounterDeck,
  enemies,
  engagedWith,
  exhaust,
  gets,
  hasTrait,
  heal,
  heroes,
  host,
  ifSo,
  is,
  isInStaging,
  lesserOf,
  locations,
  lookAt,
  may,
  ofType,
  oncePerRound,
  rearrange,
  response,
  rule,
  samePlayer,
  self,
  seq,
  spend,
  thatCard,
  thatOtherCard,
  toBottomOfDeck,
  toHand,
  tokensOn,
  untilEndOfPhase,
  using,
  X,
  you,
  type Cards,
  type Effect,
} from '#main/engine/script/index.ts';
import { discardACard, onACharacter, onAHero } from '../common.ts';
import { coreSet } from './set.ts';

const { hero, ally, event, attachment } = cardMakers(coreSet, { sphere: 'lore' });

export const denethor = hero(
  {
    number: 10,
    name: 'Denethor',
    threatCost: 8,
    willpower: 1,
    attack: 1,
    defense: 3,
    hitPoints: 3,
    traits: ['Gondor', 'Noble', 'Steward'],
  },
  {
    scry: action({
      label:
        'Exhaust him: see the encounter deck’s top card, and leave it or send it to the bottom.',
      cost: exhaust(self),
      effect: using(encounterDeck.first(), (top) =>
        seq(lookAt(top, { quietly: true }), may('Send it to the bottom', toBottomOfDeck(top), top)),
      ),
    }),
  },
);

export const glorfindel = hero(
  {
    number: 11,
    name: 'Glorfindel',
    threatCost: 12,
    willpower: 3,
    attack: 3,
    defense: 1,
    hitPoints: 5,
    traits: ['Noble', 'Noldor', 'Warrior'],
  },
  {
    heal: action({
      label: 'Once a round, he pays 1 of his own resources: any character heals 1 damage.',
      limit: oncePerRound,
      cost: spend(self, 1),
      effect: choose(characters, (chosen) => heal(chosen, 1)),
    }),
  },
);

export const beravor = hero(
  {
    number: 12,
    name: 'Beravor',
    threatCost: 10,
    willpower: 2,
    attack: 2,
    defense: 2,
    hitPoints: 4,
    traits: ['Dúnedain', 'Ranger'],
  },
  {
    draw: action({
      label: 'Once a round, exhaust her: any one player draws 2 cards.',
      limit: oncePerRound,
      cost: exhaust(self),
      effect: choosePlayer((player) => draw(player, 2)),
    }),
  },
);

export const daughterOfTheNimrodel = ally(
  {
    number: 58,
    name: 'Daughter of the Nimrodel',
    copies: 3,
    cost: 3,
    willpower: 1,
    attack: 0,
    defense: 0,
    hitPoints: 1,
    traits: ['Silvan'],
  },
  {
    heal: action({
      label: 'Exhaust her: any one hero heals 1 or 2 damage.',
      cost: exhaust(self),
      effect: choose(heroes, (chosen) =>
        chooseX(lesserOf(2, tokensOn(chosen, 'damage')), heal(chosen, X)),
      ),
    }),
  },
);

export const ereborHammersmith = ally(
  {
    number: 59,
    name: 'Erebor Hammersmith',
    copies: 2,
    cost: 2,
    willpower: 1,
    attack: 1,
    defense: 1,
    hitPoints: 3,
    traits: ['Dwarf', 'Craftsman'],
  },
  {
    mend: response({
      label:
        'Once you have played him, any one player takes back the topmost attachment of their discard pile.',
      on: after('played', self),
      effect: choosePlayer((player) =>
        toHand(discardPileOf(player).that(ofType('attachment')).first()),
      ),
    }),
  },
);

export const henamarthRiversong = ally(
  {
    number: 60,
    name: 'Henamarth Riversong',
    unique: true,
    cost: 1,
    willpower: 1,
    attack: 1,
    defense: 0,
    hitPoints: 1,
    traits: ['Silvan'],
  },
  {
    scry: action({
      label: 'Exhaust him: see the encounter deck’s top card.',
      cost: exhaust(self),
      effect: lookAt(encounterDeck.first()),
    }),
  },
);

export const minerOfTheIronHills = ally(
  {
    number: 61,
    name: 'Miner of the Iron Hills',
    copies: 2,
    cost: 2,
    willpower: 0,
    attack: 1,
    defense: 1,
    hitPoints: 2,
    traits: ['Dwarf'],
  },
  {
    cure: response({
      label: 'On his entering play, discard any one Condition attachment.',
      on: after('entersPlay', self),
      effect: choose(attachments.that(hasTrait('Condition')), discard),
    }),
  },
);

export const gleowine = ally(
  {
    number: 62,
    name: 'Gléowine',
    unique: true,
    copies: 2,
    cost: 2,
    willpower: 1,
    attack: 0,
    defense: 0,
    hitPoints: 2,
    traits: ['Minstrel', 'Rohan'],
  },
  {
    draw: action({
      label: 'Exhaust him: any one player draws a card.',
      cost: exhaust(self),
      effect: choosePlayer((player) => draw(player, 1)),
    }),
  },
);

export const loreOfImladris = event(
  { number: 63, name: 'Lore of Imladris', copies: 3, cost: 2 },
  {
    heal: action({
      label: 'Any one character heals completely.',
      effect: choose(characters, (chosen) => heal(chosen, ALL)),
    }),
  },
);

export const loriensWealth = event(
  { number: 64, name: "Lórien's Wealth", copies: 2, cost: 3 },
  {
    draw: action({
      label: 'Any one player draws 3 cards.',
      effect: choosePlayer((player) => draw(player, 3)),
    }),
  },
);

const ignoreThreatOfOne = (cards: Cards): Effect =>
  choose(cards.that(isInStaging), (chosen) => untilEndOfPhase(rule('cannot.addThreat', chosen)));

export const radagastsCunning = event(
  { number: 65, name: "Radagast's Cunning", copies: 2, cost: 1 },
  {
    mislead: action({
      label: 'One enemy in the staging area adds no [threat] this phase.',
      phase: 'quest',
      effect: ignoreThreatOfOne(enemies),
    }),
  },
);

export const secretPaths = event(
  { number: 66, name: 'Secret Paths', copies: 2, cost: 1 },
  {
    bypass: action({
      label: 'One location in the staging area adds no [threat] this phase.',
      phase: 'quest',
      effect: ignoreThreatOfOne(locations),
    }),
  },
);

export const gandalfsSearch = event(
  { number: 67, name: "Gandalf's Search", copies: 2, cost: 'X' },
  {
    search: action({
      label:
        'See the top X cards of any player’s deck. Its owner takes one of them, and you put the others back in any order.',
      x: 'chosen',
      effect: choosePlayer((player) =>
        ifSo(
          atLeast(count(deckOf(player)), X),
          using(deckOf(player).first(X), (seen) =>
            andThen(lookAt(seen, { quietly: true }), seq(choose(seen, toHand), rearrange(seen))),
          ),
        ),
      ),
    }),
  },
);

export const beornsHospitality = event(
  { number: 68, name: "Beorn's Hospitality", cost: 5 },
  {
    heal: action({
      label: 'All of one player’s heroes heal completely.',
      effect: choosePlayer((player) => heal(heroes.of(player), ALL)),
    }),
  },
);

export const forestSnare = attachment(
  { number: 69, name: 'Forest Snare', copies: 2, cost: 3, traits: ['Item', 'Trap'] },
  {
    attach: attachTo(engagedWith(eachPlayer), 'Goes on an engaged enemy.'),
    snare: constant({
      label: 'That enemy makes no attacks.',
      rules: [rule('cannot.attack', host)],
    }),
  },
);

export const protectorOfLorien = attachment(
  { number: 70, name: 'Protector of Lórien', copies: 2, cost: 1, traits: ['Title'] },
  {
    attach: onAHero,
    protect: action({
      label:
        'Up to 3 times a phase, discard a card from hand: its hero has +1 [willpower] or +1 [defense] this phase.',
      limit: { per: 'phase', times: 3 },
      cost: discardACard,
      effect: chooseOne({
        willpower: ['+1 willpower', untilEndOfPhase(gets(host, 'willpower', 1))],
        defense: ['+1 defense', untilEndOfPhase(gets(host, 'defense', 1))],
      }),
    }),
  },
);

export const darkKnowledge = attachment(
  { number: 71, name: 'Dark Knowledge', cost: 1, traits: ['Condition'] },
  {
    attach: onAHero,
    burden: constant({
      label: 'That hero has −1 [willpower].',
      rules: [gets(host, 'willpower', -1)],
    }),
    peek: response({
      label: 'Exhaust this: see a shadow card just dealt to an enemy that is to attack you.',
      on: after('shadowDealt'),
      if: anyOf(
        is(thatCard, engagedWith(you)),
        allOf(is(thatCard, attackingEnemy), samePlayer(you, defendingPlayer)),
      ),
      cost: exhaust(self),
      effect: lookAt(thatOtherCard),
    }),
  },
);

export const selfPreservation = attachment(
  { number: 72, name: 'Self Preservation', copies: 2, cost: 3, traits: ['Skill'] },
  {
    attach: onACharacter,
    heal: action({
      label: 'Exhaust this: its character heals 2 damage.',
      cost: exhaust(self),
      effect: heal(host, 2),
    }),
  },
);
