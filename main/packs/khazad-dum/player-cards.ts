import {
  action,
  activeLocation,
  addResources,
  after,
  afterKillBy,
  amountIf,
  andThen,
  anyCard,
  attachTo,
  characters,
  choose,
  chooseOne,
  choosePlayer,
  chooseX,
  constant,
  costs,
  count,
  damage,
  deckOf,
  discard,
  exhaust,
  exists,
  firstPlayer,
  gainsIcon,
  gets,
  hasTrait,
  heroes,
  host,
  intending,
  lacksThisAttachment,
  lowerThreat,
  oncePerRound,
  ownedBy,
  passive,
  pay,
  placeProgress,
  placeTokens,
  printedCostOf,
  ready,
  response,
  rule,
  self,
  seq,
  spend,
  sphereMakers,
  thatCard,
  thatOtherCard,
  untilEndOfPhase,
  untilEndOfRound,
  using,
  when,
  would,
  X,
  you,
} from '#main/engine/script/index.ts';
import { dwarves, onADwarf, onADwarfHero } from '../common.ts';
import { khazadDum } from './set.ts';

const { leadership, tactics, spirit, lore, neutral } = sphereMakers(khazadDum);

export const dwalin = spirit.hero(
  {
    id: '51223bd0-ffd1-11df-a976-0801207c9025',
    number: 1,
    name: 'Dwalin',
    threatCost: 9,
    willpower: 1,
    attack: 2,
    defense: 2,
    hitPoints: 4,
    traits: ['Dwarf'],
  },
  {
    avenge: response({
      label: 'When his attack has destroyed an Orc, your threat falls by 2.',
      on: afterKillBy(self),
      if: exists(thatCard.that(hasTrait('Orc'))),
      effect: lowerThreat(you, 2),
    }),
  },
);

export const bifur = lore.hero(
  {
    id: '51223bd0-ffd1-11df-a976-0801207c9008',
    number: 2,
    name: 'Bifur',
    threatCost: 7,
    willpower: 2,
    attack: 1,
    defense: 2,
    hitPoints: 3,
    traits: ['Dwarf'],
  },
  {
    collect: action({
      label:
        'Once a round in all, any player may pay 1 resource from another hero of theirs: Bifur gains 1 resource.',
      anyPlayer: true,
      limit: oncePerRound,
      cost: choose(heroes.of(you).except(self), (payer) => spend(payer, 1)),
      effect: addResources(self, 1),
    }),
  },
);

export const narvisBelt = leadership.attachment(
  {
    id: '51223bd0-ffd1-11df-a976-0801207c9050',
    number: 3,
    name: "Narvi's Belt",
    unique: true,
    copies: 3,
    cost: 2,
    traits: ['Item'],
  },
  {
    attach: onADwarfHero,
    icon: action({
      label: 'Exhaust this: its hero has one more sphere’s icon this phase.',
      cost: exhaust(self),
      effect: chooseOne({
        leadership: ['Leadership', untilEndOfPhase(gainsIcon(host, 'leadership'))],
        tactics: ['Tactics', untilEndOfPhase(gainsIcon(host, 'tactics'))],
        spirit: ['Spirit', untilEndOfPhase(gainsIcon(host, 'spirit'))],
        lore: ['Lore', untilEndOfPhase(gainsIcon(host, 'lore'))],
      }),
    }),
  },
);

export const durinsSong = leadership.event(
  {
    id: '51223bd0-ffd1-11df-a976-0801207c9024',
    number: 4,
    name: "Durin's Song",
    copies: 3,
    cost: 1,
    traits: ['Song'],
  },
  {
    sing: action({
      label: 'Any one Dwarf hero has 2 more [willpower], [attack] and [defense] this round.',
      effect: choose(heroes.that(hasTrait('Dwarf')), (dwarf) =>
        untilEndOfRound(
          gets(dwarf, 'willpower', 2),
          gets(dwarf, 'attack', 2),
          gets(dwarf, 'defense', 2),
        ),
      ),
    }),
  },
);

export const everOnward = leadership.event(
  {
    id: '51223bd0-ffd1-11df-a976-0801207c9031',
    number: 5,
    name: 'Ever Onward',
    copies: 3,
    cost: 3,
  },
  {
    spare: response({
      label: 'When the quest fails, one player’s threat does not rise for it.',
      on: would('questFails'),
      effect: intending(
        'lowerThreat',
        choosePlayer((player) => untilEndOfPhase(rule('skip.failureThreat', player))),
      ),
    }),
  },
);

export const veteranOfNanduhirion = tactics.ally(
  {
    id: '51223bd0-ffd1-11df-a976-0801207c9085',
    number: 6,
    name: 'Veteran of Nanduhirion',
    copies: 3,
    cost: 4,
    willpower: 0,
    attack: 3,
    defense: 2,
    hitPoints: 3,
    traits: ['Dwarf', 'Warrior'],
  },
  {
    scarred: passive({
      label: 'He comes into play with 1 damage.',
      on: when('entersPlay', self),
      effect: placeTokens(self, 'damage', 1),
    }),
  },
);

export const dwarrowdelfAxe = tactics.attachment(
  {
    id: '51223bd0-ffd1-11df-a976-0801207c9026',
    number: 7,
    name: 'Dwarrowdelf Axe',
    copies: 3,
    cost: 1,
    traits: ['Item', 'Weapon'],
    keywords: { restricted: true },
  },
  {
    attach: onADwarf,
    bonus: constant({ label: 'That character has +1 [attack].', rules: [gets(host, 'attack', 1)] }),
    cleave: response({
      label: 'Once an attack that its character joined is over, that enemy takes 1 damage.',
      on: after('hasAttacked', host),
      effect: damage(thatOtherCard, 1),
    }),
  },
);

export const khazadKhazad = tactics.event(
  {
    id: '51223bd0-ffd1-11df-a976-0801207c9044',
    number: 8,
    name: 'Khazâd! Khazâd!',
    copies: 3,
    cost: 0,
  },
  {
    cry: action({
      label: 'Any one Dwarf character has +3 [attack] this phase.',
      effect: choose(dwarves, (dwarf) => untilEndOfPhase(gets(dwarf, 'attack', 3))),
    }),
  },
);

// No higher number could match, so none is offered.
const highestCost = printedCostOf(anyCard.that(ownedBy(you)).withMost(printedCostOf).first());

export const zigilMiner = spirit.ally(
  {
    id: '51223bd0-ffd1-11df-a976-0801207c9088',
    number: 9,
    name: 'Zigil Miner',
    copies: 3,
    cost: 2,
    willpower: 1,
    attack: 1,
    defense: 1,
    hitPoints: 1,
    traits: ['Dwarf'],
  },
  {
    mine: action({
      label:
        'Exhaust him, name a number and discard your deck’s top 2 cards. One of your heroes gains a resource for each that costs that much.',
      cost: exhaust(self),
      effect: intending(
        'resources',
        chooseX(
          highestCost,
          using(deckOf(you).first(2), (mined) =>
            andThen(
              discard(mined),
              choose(heroes.of(you), (chosen) => addResources(chosen, count(mined.that(costs(X))))),
            ),
          ),
          { least: 0 },
        ),
      ),
    }),
  },
);

export const untroubledByDarkness = spirit.event(
  {
    id: '51223bd0-ffd1-11df-a976-0801207c9083',
    number: 10,
    name: 'Untroubled by Darkness',
    copies: 3,
    cost: 2,
  },
  {
    courage: action({
      label:
        'Every Dwarf character has +1 [willpower] this phase, or +2 if the active location is Underground or Dark.',
      effect: untilEndOfPhase(
        gets(
          dwarves,
          'willpower',
          amountIf(exists(activeLocation.that(hasTrait('Underground', 'Dark'))), 2, 1),
        ),
      ),
    }),
  },
);

export const ereborRecordKeeper = lore.ally(
  {
    id: '51223bd0-ffd1-11df-a976-0801207c9030',
    number: 11,
    name: 'Erebor Record Keeper',
    copies: 3,
    cost: 1,
    willpower: 1,
    attack: 0,
    defense: 0,
    hitPoints: 1,
    traits: ['Dwarf'],
  },
  {
    scholar: constant({
      label: 'He can neither attack nor defend.',
      rules: [rule('cannot.attack', self), rule('cannot.defend', self)],
    }),
    ready: action({
      label: 'Exhaust him and pay 1 [lore] resource: any one Dwarf character readies.',
      cost: seq(exhaust(self), pay(1, 'lore')),
      effect: choose(dwarves, ready),
    }),
  },
);

export const ancestralKnowledge = lore.event(
  {
    id: '51223bd0-ffd1-11df-a976-0801207c9007',
    number: 12,
    name: 'Ancestral Knowledge',
    copies: 3,
    cost: 1,
  },
  {
    guide: action({
      label:
        'Exhaust one of your Dwarf characters: the active location gets 2 progress, or 4 if it is Underground or a Mountain.',
      cost: choose(dwarves.of(you), exhaust),
      effect: choose(
        activeLocation,
        (location) =>
          placeProgress(
            location,
            amountIf(exists(location.that(hasTrait('Underground', 'Mountain'))), 4, 2),
          ),
        { by: firstPlayer },
      ),
    }),
  },
);

export const bootsFromErebor = neutral.attachment(
  {
    id: '51223bd0-ffd1-11df-a976-0801207c9012',
    number: 13,
    name: 'Boots from Erebor',
    copies: 3,
    cost: 0,
    traits: ['Item'],
  },
  {
    attach: attachTo(
      characters.that(hasTrait('Dwarf', 'Hobbit'), lacksThisAttachment),
      'Goes on a Dwarf or Hobbit character that has no other copy.',
    ),
    bonus: constant({
      label: 'That character has 1 more hit point.',
      rules: [gets(host, 'hitPoints', 1)],
    }),
  },
);
