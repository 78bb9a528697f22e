import {
  action,
  adds,
  after,
  afterKillBy,
  allies,
  allOf,
  andThen,
  atLeast,
  beforeCommitting,
  cardsToStage,
  characters,
  choose,
  count,
  damage,
  deckOf,
  discard,
  enemies,
  exhaust,
  firstPlayer,
  forEachPlayer,
  gets,
  handOf,
  hasTrait,
  heroes,
  isCommitted,
  isInStaging,
  locations,
  lookAt,
  ofSphere,
  otherPlayers,
  placeProgress,
  ready,
  rearrange,
  response,
  samePlayer,
  self,
  seq,
  sphereMakers,
  thatPlayer,
  toDo,
  toHand,
  toTopOfDeck,
  untilEndOfPhase,
  using,
  you,
} from '#main/engine/script/index.ts';
import { noRestrictedAttachments, onAHero } from '../common.ts';
import { heroGainsIcon } from '../player-wording.ts';
import { theHillsOfEmynMuil } from './set.ts';

const { leadership, tactics, spirit, lore, neutral } = sphereMakers(theHillsOfEmynMuil);

export const brandSonOfBain = tactics.hero(
  {
    id: '51223bd0-ffd1-11df-a976-0801204c9003',
    number: 72,
    name: 'Brand son of Bain',
    threatCost: 10,
    willpower: 2,
    attack: 3,
    defense: 2,
    hitPoints: 3,
    traits: ['Dale'],
    keywords: { ranged: true },
  },
  {
    relieve: response({
      label:
        'When his attack has destroyed another player’s enemy, a character of that player readies.',
      on: afterKillBy(self),
      if: samePlayer(thatPlayer, otherPlayers),
      effect: choose(characters.of(thatPlayer), ready),
    }),
  },
);

export const keenEyedTook = leadership.ally(
  {
    id: '51223bd0-ffd1-11df-a976-0801204c9008',
    number: 73,
    name: 'Keen-eyed Took',
    copies: 3,
    cost: 2,
    willpower: 1,
    attack: 0,
    defense: 0,
    hitPoints: 2,
    traits: ['Hobbit'],
  },
  {
    peek: response({
      label: 'On his entering play, see the top card of every player’s deck.',
      on: after('entersPlay', self),
      effect: forEachPlayer(lookAt(deckOf(you).first())),
    }),
    skim: action({
      label: 'Return him to hand: every player’s deck loses its top card to the discard pile.',
      cost: toHand(self),
      effect: forEachPlayer(discard(deckOf(you).first())),
    }),
  },
);

export const rearGuard = leadership.event(
  {
    id: '51223bd0-ffd1-11df-a976-0801204c9012',
    number: 74,
    name: 'Rear Guard',
    copies: 3,
    cost: 1,
  },
  {
    cover: action({
      label:
        'Discard one of your [leadership] allies in play: every questing hero has +1 [willpower] this phase.',
      phase: 'quest',
      cost: choose(allies.of(you).that(ofSphere('leadership')), discard),
      effect: untilEndOfPhase(gets(heroes.that(isCommitted), 'willpower', 1)),
    }),
  },
);

const swoop = choose(enemies.that(isInStaging), (enemy) => damage(enemy, 2));

export const descendantOfThorondor = tactics.ally(
  {
    id: '51223bd0-ffd1-11df-a976-0801204c9004',
    number: 75,
    name: 'Descendant of Thorondor',
    copies: 3,
    cost: 4,
    willpower: 1,
    attack: 2,
    defense: 1,
    hitPoints: 2,
    traits: ['Creature', 'Eagle'],
  },
  {
    unarmed: noRestrictedAttachments,
    arrive: response({
      label: 'On its entering play, one enemy in the staging area takes 2 damage.',
      on: after('entersPlay', self),
      effect: swoop,
    }),
    leave: response({
      label: 'When it has left play, one enemy in the staging area takes 2 damage.',
      on: after('leavesPlay', self),
      effect: swoop,
    }),
  },
);

export const meneldorsFlight = tactics.event(
  {
    id: '51223bd0-ffd1-11df-a976-0801204c9009',
    number: 76,
    name: "Meneldor's Flight",
    copies: 3,
    cost: 0,
  },
  {
    recall: action({
      label: 'Any one Eagle ally goes back to its owner’s hand.',
      effect: choose(allies.that(hasTrait('Eagle')), toHand),
    }),
  },
);

export const theRiddermarksFinest = spirit.ally(
  {
    id: '51223bd0-ffd1-11df-a976-0801204c9023',
    number: 77,
    name: "The Riddermark's Finest",
    copies: 3,
    cost: 2,
    willpower: 1,
    attack: 1,
    defense: 0,
    hitPoints: 2,
    traits: ['Creature', 'Rohan'],
  },
  {
    scout: action({
      label: 'Exhaust and discard this: any one location gets 2 progress.',
      cost: seq(exhaust(self), discard(self)),
      effect: choose(locations, (location) => placeProgress(location, 2)),
    }),
  },
);

export const rideToRuin = spirit.event(
  {
    id: '51223bd0-ffd1-11df-a976-0801204c9013',
    number: 78,
    name: 'Ride to Ruin',
    copies: 3,
    cost: 1,
  },
  {
    ride: action({
      label: 'Discard one of your Rohan allies in play: any one location gets 3 progress.',
      cost: choose(allies.of(you).that(hasTrait('Rohan')), discard),
      effect: choose(locations, (location) => placeProgress(location, 3)),
    }),
  },
);

export const gildorInglorion = lore.ally(
  {
    id: '51223bd0-ffd1-11df-a976-0801204c9005',
    number: 79,
    name: 'Gildor Inglorion',
    unique: true,
    copies: 3,
    cost: 5,
    willpower: 3,
    attack: 2,
    defense: 3,
    hitPoints: 3,
    traits: ['Noldor'],
  },
  {
    trade: action({
      label:
        'Exhaust him: see your deck’s top 3 cards, swap one for a card in your hand, then put the three back in any order.',
      cost: exhaust(self),
      effect: using(deckOf(you).first(3), (seen) =>
        seq(
          lookAt(seen, { quietly: true }),
          andThen(
            choose(seen, (taken) =>
              choose(handOf(you), (given) => toDo(toTopOfDeck(given), toHand(taken)), {
                asCost: true,
              }),
            ),
            rearrange(deckOf(you).first(count(seen))),
          ),
        ),
      ),
    }),
  },
);

export const gildorsCounsel = lore.event(
  {
    id: '51223bd0-ffd1-11df-a976-0801204c9006',
    number: 80,
    name: "Gildor's Counsel",
    copies: 3,
    cost: 3,
  },
  {
    counsel: action({
      label:
        'Before characters commit: this phase’s staging reveals one card fewer, but never none.',
      phase: 'quest',
      if: allOf(beforeCommitting, atLeast(cardsToStage, 2)),
      effect: untilEndOfPhase(adds('fewerReveals', 1, firstPlayer)),
    }),
  },
);

export const songOfTravel = neutral.attachment(
  {
    id: '51223bd0-ffd1-11df-a976-0801204c9016',
    number: 81,
    name: 'Song of Travel',
    copies: 3,
    cost: 1,
    traits: ['Song'],
  },
  {
    attach: onAHero,
    icon: heroGainsIcon('spirit'),
  },
);
