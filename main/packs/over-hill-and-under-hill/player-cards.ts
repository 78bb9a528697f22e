import {
  action,
  adds,
  afterKillBy,
  afterYouPlayFromHand,
  allies,
  atLeast,
  attachedTo,
  attackers,
  canEnterPlay,
  choose,
  constant,
  costsAtMost,
  count,
  deckOf,
  discard,
  discardPileOf,
  draw,
  during,
  exhaust,
  failingThat,
  hasTrait,
  heroes,
  host,
  intending,
  isIn,
  isInStaging,
  isReady,
  locations,
  lowerThreat,
  makeActive,
  minus,
  ofType,
  printedCostOf,
  putIntoPlay,
  ready,
  redirectDamage,
  response,
  search,
  self,
  seq,
  shuffleDeck,
  sphereMakers,
  titled,
  toDo,
  using,
  whereX,
  would,
  X,
  you,
  type AbilityScript,
  type Cards,
  type Effect,
} from '#main/engine/script/index.ts';
import { dwarves, onAHero } from '../common.ts';
import { fiveDwarves } from '../player-wording.ts';

const { spirit, lore, leadership, tactics } = sphereMakers({
  pack: 'Over Hill and Under Hill',
  codeOf: (number) => String(131000 + number),
});

export const nori = spirit.hero(
  {
    id: '51223bd0-ffd1-11df-a976-1801204c9062',
    number: 3,
    name: 'Nori',
    threatCost: 9,
    willpower: 2,
    attack: 1,
    defense: 2,
    hitPoints: 4,
    traits: ['Dwarf'],
  },
  {
    relief: response({
      label: 'Once you have played a Dwarf character from hand, your threat falls by 1.',
      on: afterYouPlayFromHand(dwarves),
      effect: lowerThreat(you, 1),
    }),
  },
);

export const ori = lore.hero(
  {
    id: '51223bd0-ffd1-11df-a976-1801204c9065',
    number: 4,
    name: 'Ori',
    threatCost: 8,
    willpower: 2,
    attack: 2,
    defense: 1,
    hitPoints: 3,
    traits: ['Dwarf'],
  },
  {
    draw: constant({
      label: 'With 5 or more Dwarves of your own, you draw 1 more card in the resource phase.',
      if: fiveDwarves,
      rules: [adds('extraCards', 1, you)],
    }),
  },
);

const fetchBrother = (title: string, label: string): AbilityScript =>
  response({
    label,
    on: afterYouPlayFromHand(self),
    if: during('planning'),
    effect: search(deckOf(you), putIntoPlay, { for: titled(title) }),
  });

export const fili = leadership.ally(
  {
    id: '51223bd0-ffd1-11df-a976-1801204c9032',
    number: 6,
    name: 'Fili',
    unique: true,
    copies: 3,
    cost: 3,
    willpower: 1,
    attack: 1,
    defense: 1,
    hitPoints: 2,
    traits: ['Dwarf'],
  },
  {
    brother: fetchBrother(
      'Kili',
      'Played from hand in the planning phase, he brings Kili into play from your deck, which is shuffled.',
    ),
  },
);

export const kili = spirit.ally(
  {
    id: '51223bd0-ffd1-11df-a976-1801204c9055',
    number: 7,
    name: 'Kili',
    unique: true,
    copies: 3,
    cost: 3,
    willpower: 1,
    attack: 1,
    defense: 1,
    hitPoints: 2,
    traits: ['Dwarf'],
  },
  {
    brother: fetchBrother(
      'Fili',
      'Played from hand in the planning phase, he brings Fili into play from your deck, which is shuffled.',
    ),
  },
);

export const dori = lore.ally(
  {
    id: '51223bd0-ffd1-11df-a976-1801204c9027',
    number: 9,
    name: 'Dori',
    unique: true,
    copies: 3,
    cost: 3,
    willpower: 1,
    attack: 2,
    defense: 1,
    hitPoints: 3,
    traits: ['Dwarf'],
  },
  {
    shield: response({
      label: 'Exhaust him: he takes the damage that any hero is about to take.',
      on: would('damaged', heroes),
      cost: exhaust(self),
      effect: redirectDamage(self),
    }),
  },
);

export const cram = leadership.attachment(
  {
    id: '51223bd0-ffd1-11df-a976-1801204c9024',
    number: 11,
    name: 'Cram',
    copies: 3,
    cost: 0,
    traits: ['Item'],
  },
  {
    attach: onAHero,
    eat: action({
      label: 'Discard this: its hero readies.',
      effect: using(host, (eater) => toDo(discard(self), ready(eater))),
    }),
  },
);

/** The starter reprint discards it, where the earlier erratum exhausted it. */
export const throrsMap = lore.attachment(
  {
    id: '51223bd0-ffd1-11df-a976-1801204c9084',
    number: 13,
    name: "Thrór's Map",
    unique: true,
    copies: 3,
    cost: 1,
    traits: ['Artifact', 'Item'],
  },
  {
    attach: onAHero,
    shortcut: action({
      label:
        'Discard this: a location in the staging area becomes active, and any that was active goes back there.',
      phase: 'travel',
      cost: discard(self),
      effect: choose(locations.that(isInStaging), (location) =>
        intending('lessStagingThreat', makeActive(location)),
      ),
    }),
  },
);

const tellers = allies.of(you).that(isReady);

const upToOne = (cards: Cards, write: (chosen: Cards) => Effect): Effect =>
  choose(cards, write, { upTo: true });

/** Up to two of the allies, costing no more than X together. They enter play together. */
const welcome = (listeners: Cards): Effect =>
  upToOne(listeners.that(costsAtMost(X)), (first) =>
    failingThat(
      upToOne(listeners.except(first).that(costsAtMost(minus(X, printedCostOf(first)))), (second) =>
        putIntoPlay(first.and(second)),
      ),
      putIntoPlay(first),
    ),
  );

const tellTheTale = seq(
  shuffleDeck(you),
  using(deckOf(you).first(5), (five) =>
    seq(discard(five), welcome(five.that(ofType('ally'), canEnterPlay, isIn(discardPileOf(you))))),
  ),
);

export const aVeryGoodTale = leadership.event(
  {
    id: '51223bd0-ffd1-11df-a976-1801204c9011',
    number: 14,
    name: 'A Very Good Tale',
    copies: 3,
    cost: 0,
  },
  {
    tell: action({
      label:
        'Exhaust 2 of your allies: shuffle your deck and discard its top 5. Up to 2 allies among them enter play, costing in all no more than the two exhausted.',
      if: atLeast(count(tellers), 2),
      effect: choose(
        tellers,
        (two) =>
          whereX(printedCostOf(two), toDo(exhaust(two), intending('putIntoPlay', tellTheTale))),
        { count: 2, asCost: true },
      ),
    }),
  },
);

export const foeHammer = tactics.event(
  {
    id: '51223bd0-ffd1-11df-a976-1801204c9033',
    number: 15,
    name: 'Foe-hammer',
    copies: 3,
    cost: 0,
  },
  {
    draw: response({
      label:
        'When your hero’s attack has destroyed an enemy, exhaust one of that hero’s Weapons: draw 3 cards.',
      on: afterKillBy(heroes.of(you)),
      cost: choose(
        attachedTo(heroes.of(you).that(isIn(attackers))).that(hasTrait('Weapon')),
        exhaust,
      ),
      effect: draw(you, 3),
    }),
  },
);
