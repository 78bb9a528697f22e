import {
  action,
  after,
  afterKillBy,
  characters,
  choose,
  deckOf,
  discard,
  engage,
  exhaust,
  gets,
  host,
  oncePerRound,
  ready,
  response,
  search,
  self,
  sphereMakers,
  toHand,
  untilEndOfRound,
  you,
} from '#main/engine/script/index.ts';
import { enemiesElsewhere, onATacticsOrRohanHero, withTrait } from '../player-wording.ts';

const { tactics, spirit } = sphereMakers({
  pack: 'The Voice of Isengard',
  codeOf: (number) => `0${7000 + number}`,
});

export const eomer = tactics.hero(
  {
    id: '21cfb9e9-6777-4bc6-ace6-08fe68e949a4',
    number: 1,
    name: 'Éomer',
    threatCost: 10,
    willpower: 1,
    attack: 3,
    defense: 2,
    hitPoints: 4,
    traits: ['Rohan', 'Noble', 'Warrior'],
  },
  {
    wrath: response({
      label: 'Once a round, when any character has left play, he has +2 [attack] this round.',
      on: after('leavesPlay', characters),
      limit: oncePerRound,
      effect: untilEndOfRound(gets(self, 'attack', 2)),
    }),
  },
);

export const westfoldOutrider = tactics.ally(
  {
    id: '93a364f6-2a0f-4872-9770-aa7a1bd30d3d',
    number: 6,
    name: 'Westfold Outrider',
    copies: 3,
    cost: 2,
    willpower: 0,
    attack: 2,
    defense: 1,
    hitPoints: 2,
    traits: ['Rohan', 'Scout'],
  },
  {
    lure: action({
      label: 'Discard him: engage any enemy that is not already engaged with you.',
      cost: discard(self),
      effect: choose(enemiesElsewhere, engage),
    }),
  },
);

export const westfoldHorseBreeder = spirit.ally(
  {
    id: '0567c2df-677c-4529-985a-54621088fe58',
    number: 7,
    name: 'Westfold Horse-breeder',
    copies: 3,
    cost: 1,
    willpower: 1,
    attack: 0,
    defense: 0,
    hitPoints: 1,
    traits: ['Rohan'],
  },
  {
    breed: response({
      label:
        'On her entering play, take a Mount attachment from your deck’s top 10 cards. The deck is shuffled.',
      on: after('entersPlay', self),
      effect: search(deckOf(you).first(10), toHand, { for: withTrait('attachment', 'Mount') }),
    }),
  },
);

export const rohanWarhorse = tactics.attachment(
  {
    id: '6f8508d7-bb11-4d5c-a077-80a35e00105e',
    number: 8,
    name: 'Rohan Warhorse',
    copies: 3,
    cost: 1,
    traits: ['Mount'],
    keywords: { restricted: true },
  },
  {
    attach: onATacticsOrRohanHero,
    ready: response({
      label:
        'When an attack that its hero joined has destroyed an enemy, exhaust this: the hero readies.',
      on: afterKillBy(host),
      cost: exhaust(self),
      effect: ready(host),
    }),
  },
);
