import {
  action,
  addResources,
  after,
  andThen,
  anyCard,
  atLeast,
  attachTo,
  characters,
  choose,
  chooseOne,
  chooseTwo,
  chooseX,
  constant,
  count,
  deckOf,
  discard,
  draw,
  encounterDeck,
  enemies,
  exhaust,
  exists,
  forThisAttack,
  gainsIcon,
  gets,
  hasKeyword,
  hasTrait,
  heal,
  heroes,
  host,
  ifSo,
  intending,
  is,
  isInStaging,
  isNot,
  isOnTable,
  isPlayerCard,
  isReady,
  isUnique,
  lookAt,
  minus,
  not,
  nothing,
  ofSphere,
  ofType,
  paysFor,
  play,
  putIntoPlay,
  raiseThreat,
  ready,
  rearrange,
  response,
  search,
  self,
  seq,
  sphereMakers,
  statOf,
  strikeAt,
  thatCard,
  thatOtherCard,
  threatOf,
  titled,
  toBottomOfDeck,
  toDo,
  toHand,
  toTopOfDeck,
  untilEndOfRound,
  using,
  X,
  you,
} from '#main/engine/script/index.ts';
import { dwarves, onAHero } from '../common.ts';
import { onAHeroOf } from '../player-wording.ts';
import { shadowAndFlame } from './set.ts';

const { leadership, tactics, spirit, lore, neutral } = sphereMakers(shadowAndFlame);

export const elrond = lore.hero(
  {
    id: '51223bd0-ffd1-11df-a976-0801213c9004',
    number: 128,
    name: 'Elrond',
    threatCost: 13,
    willpower: 3,
    attack: 2,
    defense: 3,
    hitPoints: 4,
    traits: ['Noldor', 'Noble'],
  },
  {
    patron: constant({
      label: 'His resources also pay for [leadership], [tactics] and [spirit] allies.',
      rules: [
        paysFor(self, anyCard.that(ofType('ally'), ofSphere('leadership', 'tactics', 'spirit'))),
      ],
    }),
    heal: response({
      label: 'A character that another card has just healed heals 1 more damage.',
      on: after('healed', characters),
      if: not(is(thatOtherCard, self)),
      effect: heal(thatCard, 1),
    }),
  },
);

const dwarfHeroes = heroes.of(you).that(hasTrait('Dwarf'));

export const weAreNotIdle = leadership.event(
  {
    id: '51223bd0-ffd1-11df-a976-0801213c9028',
    number: 129,
    name: 'We Are Not Idle',
    copies: 3,
    cost: 0,
  },
  {
    toil: action({
      label:
        'Exhaust any number of your Dwarf heroes, even none: any one hero gains that many resources, and you draw a card.',
      effect: chooseX(
        count(dwarfHeroes.that(isReady)),
        toDo(
          ifSo(atLeast(X, 1), choose(dwarfHeroes, exhaust, { count: X }), nothing),
          seq(
            choose(heroes, (chosen) => addResources(chosen, X)),
            draw(you, 1),
          ),
        ),
        { least: 0 },
      ),
    }),
  },
);

export const hardyLeadership = leadership.attachment(
  {
    id: '51223bd0-ffd1-11df-a976-0801213c9008',
    number: 130,
    name: 'Hardy Leadership',
    unique: true,
    copies: 3,
    cost: 2,
  },
  {
    attach: onAHeroOf('leadership'),
    hardy: constant({
      label: 'Every Dwarf character has 1 more hit point.',
      rules: [gets(dwarves, 'hitPoints', 1)],
    }),
  },
);

export const handsUponTheBow = tactics.event(
  {
    id: '51223bd0-ffd1-11df-a976-0801213c9007',
    number: 131,
    name: 'Hands Upon the Bow',
    copies: 3,
    cost: 1,
  },
  {
    shoot: action({
      label:
        'Exhaust one of your Ranged characters: now and alone, it attacks an enemy in the staging area, with +1 [attack].',
      effect: intending(
        'strike',
        choose(
          characters.of(you).that(hasKeyword('ranged')),
          (archer) =>
            toDo(
              exhaust(archer),
              choose(enemies.that(isInStaging), (enemy) =>
                strikeAt(archer, enemy, forThisAttack(gets(archer, 'attack', 1))),
              ),
            ),
          { asCost: true },
        ),
      ),
    }),
  },
);

const assailant = thatCard.that(isOnTable);

export const aElberethGilthoniel = spirit.event(
  {
    id: '51223bd0-ffd1-11df-a976-0801213c9019',
    number: 132,
    name: 'A Elbereth! Gilthoniel!',
    copies: 3,
    cost: 4,
    keywords: { secrecy: 4 },
  },
  {
    banish: response({
      label:
        'A non-unique enemy that has just attacked you goes under the encounter deck. If your threat is below its engagement cost, it rises to that number.',
      on: after('attacked', you),
      if: exists(thatCard.that(isNot(isUnique))),
      x: statOf(thatCard, 'engagementCost'),
      effect: andThen(
        // A player's card that stands in for an enemy cannot enter the encounter deck.
        ifSo(exists(assailant.that(isPlayerCard)), discard(assailant), toBottomOfDeck(assailant)),
        raiseThreat(you, minus(X, threatOf(you))),
      ),
    }),
  },
);

export const miruvor = spirit.attachment(
  {
    id: '51223bd0-ffd1-11df-a976-0801213c9016',
    number: 133,
    name: 'Miruvor',
    copies: 3,
    cost: 1,
    traits: ['Item'],
  },
  {
    attach: onAHero,
    drink: action({
      label:
        'Discard this and do two: its hero readies; gains 1 resource; has +1 [willpower] this round; or this goes on top of your deck.',
      effect: using(host, (drinker) =>
        toDo(
          discard(self),
          chooseTwo({
            ready: ['Ready the hero', ready(drinker)],
            resource: ['+1 resource', addResources(drinker, 1)],
            willpower: ['+1 willpower', untilEndOfRound(gets(drinker, 'willpower', 1))],
            deck: ['Put it on top of your deck', toTopOfDeck(self)],
          }),
        ),
      ),
    }),
  },
);

export const masterOfTheForge = lore.ally(
  {
    id: '51223bd0-ffd1-11df-a976-0801213c9015',
    number: 134,
    name: 'Master of the Forge',
    copies: 3,
    cost: 2,
    willpower: 0,
    attack: 0,
    defense: 1,
    hitPoints: 1,
    traits: ['Noldor', 'Craftsman'],
  },
  {
    search: action({
      label: 'Exhaust him: take one attachment from your deck’s top 5, then shuffle.',
      cost: exhaust(self),
      effect: search(deckOf(you).first(5), toHand, { for: ofType('attachment') }),
    }),
  },
);

export const peaceAndThought = lore.event(
  {
    id: '51223bd0-ffd1-11df-a976-0801213c9020',
    number: 135,
    name: 'Peace, and Thought',
    copies: 3,
    cost: 1,
  },
  {
    ponder: action({
      label: 'Exhaust 2 of your heroes: draw 5 cards.',
      phase: 'refresh',
      cost: choose(heroes.of(you), exhaust, { count: 2 }),
      effect: draw(you, 5),
    }),
  },
);

export const riskSomeLight = lore.event(
  {
    id: '51223bd0-ffd1-11df-a976-0801213c9022',
    number: 136,
    name: 'Risk Some Light',
    copies: 3,
    cost: 3,
    keywords: { secrecy: 3 },
  },
  {
    scry: action({
      label:
        'See the encounter deck’s top 3 cards. You may send one to the bottom; the others go back on top in any order.',
      effect: using(encounterDeck.first(3), (seen) =>
        andThen(
          lookAt(seen),
          chooseOne({
            bottom: [
              'Send one to the bottom',
              choose(seen, (sent) => seq(toBottomOfDeck(sent), rearrange(seen.except(sent)))),
            ],
            keep: ['Keep them all on top', rearrange(seen)],
          }),
        ),
      ),
    }),
  },
);

export const vilya = neutral.attachment(
  {
    id: '51223bd0-ffd1-11df-a976-0801213c9027',
    number: 137,
    name: 'Vilya',
    unique: true,
    copies: 3,
    cost: 2,
    traits: ['Ring', 'Artifact'],
  },
  {
    attach: attachTo(characters.that(titled('Elrond')), 'Goes on Elrond.'),
    icon: constant({ label: 'He also has the [spirit] icon.', rules: [gainsIcon(host, 'spirit')] }),
    summon: action({
      label:
        'Exhaust this and Elrond: see your deck’s top card. Play it or put it into play at no cost, or else send it to the bottom.',
      cost: seq(exhaust(host), exhaust(self)),
      effect: using(deckOf(you).first(), (top) =>
        andThen(
          lookAt(top),
          chooseOne({
            play: ['Play it', play(top, 'atNoCost')],
            putIntoPlay: ['Put it into play', putIntoPlay(top)],
            bottom: ['Send it to the bottom', toBottomOfDeck(top)],
          }),
        ),
      ),
    }),
  },
);
