import {
  action,
  activeLocation,
  after,
  ALL,
  allOf,
  amountIf,
  andThen,
  anyOf,
  attackers,
  byCombatDamage,
  characters,
  choose,
  choosePlayer,
  constant,
  damage,
  deckOf,
  discard,
  draw,
  during,
  encounterDeck,
  enemies,
  exhaust,
  exists,
  forced,
  forEachPlayer,
  gets,
  hasTrait,
  heal,
  heroes,
  host,
  ifSo,
  is,
  isExhausted,
  lesserOf,
  locations,
  lookAt,
  ofType,
  oncePerPhase,
  placeProgress,
  progressQuest,
  raiseThreat,
  rearrange,
  response,
  rule,
  self,
  seq,
  sphereMakers,
  statOf,
  thatAmount,
  thatCard,
  thatOtherCard,
  titled,
  untilEndOfPhase,
  using,
  X,
  you,
  type Amount,
  type Cards,
} from '#main/engine/script/index.ts';
import { discardACard, discardThisOrACard, dwarves, onALocation, onAnElfHero } from '../common.ts';
import { onAHeroOf } from '../player-wording.ts';
import { foundationsOfStone } from './set.ts';

const { leadership, tactics, spirit, lore } = sphereMakers(foundationsOfStone);

export const glorfindel = spirit.hero(
  {
    id: '51223bd0-ffd1-11df-a976-0801212c9016',
    number: 101,
    name: 'Glorfindel',
    threatCost: 5,
    willpower: 3,
    attack: 3,
    defense: 1,
    hitPoints: 5,
    traits: ['Noldor', 'Noble', 'Warrior'],
  },
  {
    noticed: forced({
      label: 'When he has exhausted to quest, your threat rises by 1.',
      on: after('commits', self.that(isExhausted)),
      effect: raiseThreat(you, 1),
    }),
  },
);

export const longbeardElder = leadership.ally(
  {
    id: '51223bd0-ffd1-11df-a976-0801212c9021',
    number: 102,
    name: 'Longbeard Elder',
    copies: 3,
    cost: 3,
    willpower: 2,
    attack: 1,
    defense: 1,
    hitPoints: 2,
    traits: ['Dwarf'],
  },
  {
    foresee: response({
      label:
        'Once he has committed, see the encounter deck’s top card. For a location, the quest gets 1 progress; for anything else, he has −1 [willpower] this phase.',
      on: after('commits', self),
      effect: using(encounterDeck.first(), (top) =>
        andThen(
          lookAt(top),
          ifSo(
            exists(top.that(ofType('location'))),
            progressQuest(1),
            untilEndOfPhase(gets(self, 'willpower', -1)),
          ),
        ),
      ),
    }),
  },
);

export const pathOfNeed = leadership.attachment(
  {
    id: '51223bd0-ffd1-11df-a976-0801212c9028',
    number: 103,
    name: 'Path of Need',
    copies: 3,
    cost: 4,
    traits: ['Condition'],
  },
  {
    attach: onALocation,
    tireless: constant({
      label:
        'While that location is active, every hero stays ready when questing, attacking or defending.',
      if: is(host, activeLocation),
      rules: [
        rule('may.commitReady', heroes),
        rule('may.attackReady', heroes),
        rule('may.defendReady', heroes),
      ],
    }),
  },
);

export const trollshawScout = tactics.ally(
  {
    id: '51223bd0-ffd1-11df-a976-0801212c9033',
    number: 104,
    name: 'Trollshaw Scout',
    copies: 3,
    cost: 2,
    willpower: 0,
    attack: 2,
    defense: 1,
    hitPoints: 2,
    traits: ['Noldor', 'Scout'],
    keywords: { ranged: true },
  },
  {
    tireless: constant({
      label: 'It stays ready when it attacks.',
      rules: [rule('may.attackReady', self)],
    }),
    upkeep: forced({
      label: 'Once it has attacked, discard it or a card from your hand.',
      on: after('hasAttacked', self),
      effect: discardThisOrACard,
    }),
  },
);

const attackingDwarves = attackers.that(hasTrait('Dwarf'));
const attackOf = (dwarf: Cards): Amount => statOf(dwarf, 'attack');
const hardestBlow = attackOf(attackingDwarves.withMost(attackOf).first());

export const heavyStroke = tactics.event(
  {
    id: '51223bd0-ffd1-11df-a976-0801212c9018',
    number: 105,
    name: 'Heavy Stroke',
    copies: 3,
    cost: 1,
  },
  {
    double: response({
      label:
        'Once a phase, damage that a Dwarf has just dealt an enemy in combat is dealt again. In a joint attack, that is at most one Dwarf’s [attack].',
      on: after('damaged', enemies),
      if: anyOf(
        allOf(byCombatDamage, exists(attackingDwarves)),
        allOf(during('combat'), is(thatOtherCard, dwarves)),
      ),
      limit: { ...oncePerPhase, over: 'player' },
      x: amountIf(byCombatDamage, lesserOf(thatAmount, hardestBlow), thatAmount),
      effect: damage(thatCard, X),
    }),
  },
);

export const imladrisStargazer = spirit.ally(
  {
    id: '51223bd0-ffd1-11df-a976-0801212c9019',
    number: 106,
    name: 'Imladris Stargazer',
    copies: 3,
    cost: 2,
    willpower: 0,
    attack: 0,
    defense: 1,
    hitPoints: 1,
    traits: ['Noldor'],
  },
  {
    scry: action({
      label:
        'Exhaust this: any one player sees their deck’s top 5 cards, and puts them back in any order.',
      cost: exhaust(self),
      effect: choosePlayer((player) =>
        forEachPlayer(
          using(deckOf(you).first(5), (seen) =>
            andThen(lookAt(seen, { quietly: true }), rearrange(seen)),
          ),
          player,
        ),
      ),
    }),
  },
);

export const lightOfValinor = spirit.attachment(
  {
    id: '51223bd0-ffd1-11df-a976-0801212c9020',
    number: 107,
    name: 'Light of Valinor',
    unique: true,
    copies: 3,
    cost: 1,
    traits: ['Condition'],
  },
  {
    attach: onAnElfHero,
    tireless: constant({
      label: 'That hero stays ready when committing to a quest.',
      rules: [rule('may.commitReady', host)],
    }),
  },
);

export const daeronsRunes = lore.event(
  {
    id: '51223bd0-ffd1-11df-a976-0801212c9010',
    number: 108,
    name: "Daeron's Runes",
    copies: 3,
    cost: 0,
  },
  {
    study: action({
      label: 'Draw 2 cards, then discard one from hand.',
      effect: andThen(draw(you, 2), discardACard),
    }),
  },
);

export const healingHerbs = lore.attachment(
  {
    id: '51223bd0-ffd1-11df-a976-0801212c9017',
    number: 109,
    name: 'Healing Herbs',
    copies: 3,
    cost: 0,
    traits: ['Item'],
  },
  {
    attach: onAHeroOf('lore'),
    heal: action({
      label: 'Exhaust its hero and discard this: any one character heals completely.',
      cost: seq(exhaust(host), discard(self)),
      effect: choose(characters, (chosen) => heal(chosen, ALL)),
    }),
  },
);

export const asfaloth = lore.attachment(
  {
    id: '51223bd0-ffd1-11df-a976-0801212c9001',
    number: 110,
    name: 'Asfaloth',
    unique: true,
    copies: 3,
    cost: 2,
    traits: ['Mount'],
  },
  {
    attach: onAnElfHero,
    ride: action({
      label: 'Exhaust this: any one location gets 1 progress, or 2 if Glorfindel is the rider.',
      cost: exhaust(self),
      effect: choose(locations, (location) =>
        placeProgress(location, amountIf(exists(host.that(titled('Glorfindel'))), 2, 1)),
      ),
    }),
  },
);
