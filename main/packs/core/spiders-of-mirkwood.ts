import {
  after,
  allOf,
  attach,
  attachedTo,
  cancel,
  cardMakers,
  characters,
  choose,
  choosePlayer,
  count,
  damage,
  deckOf,
  discard,
  during,
  eachPlayer,
  exhaust,
  firstPlayer,
  forced,
  forEachPlayer,
  gets,
  handOf,
  heroes,
  host,
  is,
  isCommitted,
  ofType,
  passive,
  playersWithHighestThreat,
  raiseThreat,
  response,
  revealCards,
  search,
  self,
  shadow,
  spend,
  times,
  titled,
  toHand,
  travel,
  unlessPaid,
  untilEndOfPhase,
  whenRevealed,
  would,
  you,
} from '#main/engine/script/index.ts';
import { conditionOnceAttached, mayIfSeveralPlayers, orIfUndefended } from '../common.ts';
import { coreSet } from './set.ts';

const { enemy, location, treachery } = cardMakers(coreSet, { encounterSet: 'Spiders of Mirkwood' });

export const kingSpider = enemy(
  {
    number: 74,
    name: 'King Spider',
    copies: 2,
    engagementCost: 20,
    threat: 2,
    attack: 3,
    defense: 1,
    hitPoints: 3,
    traits: ['Creature', 'Spider'],
  },
  {
    revealed: whenRevealed({
      label: 'Every player exhausts one of their characters.',
      effect: forEachPlayer(choose(characters.of(you), exhaust)),
    }),
    shadow: shadow({
      label: 'Exhaust one of your characters, or two if undefended.',
      effect: choose(characters.of(you), exhaust, { count: orIfUndefended(1, 2) }),
    }),
  },
);

export const hummerhorns = enemy(
  {
    number: 75,
    name: 'Hummerhorns',
    easyCopies: 0,
    engagementCost: 40,
    threat: 1,
    attack: 2,
    defense: 0,
    hitPoints: 3,
    traits: ['Creature', 'Insect'],
    keywords: { victory: 5 },
  },
  {
    sting: forced({
      label: 'Once it has engaged you, one of your heroes takes 5 damage.',
      on: after('engages', self),
      effect: choose(heroes.of(you), (victim) => damage(victim, 5)),
    }),
    shadow: shadow({
      label: 'Each of your characters takes 1 damage, or 2 if undefended.',
      effect: damage(characters.of(you), orIfUndefended(1, 2)),
    }),
  },
);

export const ungoliantsSpawn = enemy(
  {
    number: 76,
    name: "Ungoliant's Spawn",
    engagementCost: 32,
    threat: 3,
    attack: 5,
    defense: 2,
    hitPoints: 9,
    traits: ['Creature', 'Spider'],
  },
  {
    revealed: whenRevealed({
      label: 'The characters now questing have −1 [willpower] this phase.',
      effect: untilEndOfPhase(gets(characters.that(isCommitted), 'willpower', -1)),
    }),
    shadow: shadow({
      label: 'Your threat rises by 4, or by 8 if undefended.',
      effect: raiseThreat(you, orIfUndefended(4, 8)),
    }),
  },
);

export const greatForestWeb = location(
  {
    number: 77,
    name: 'Great Forest Web',
    copies: 2,
    threat: 2,
    questPoints: 2,
    traits: ['Forest'],
  },
  {
    travel: travel({
      label: 'Every player exhausts one of their heroes.',
      effect: forEachPlayer(choose(heroes.of(you), exhaust)),
    }),
  },
);

export const mountainsOfMirkwood = location(
  {
    number: 78,
    name: 'Mountains of Mirkwood',
    copies: 3,
    threat: 2,
    questPoints: 3,
    traits: ['Forest', 'Mountain'],
  },
  {
    travel: travel({
      label: 'One encounter card is revealed into the staging area.',
      effect: revealCards(1),
    }),
    search: response({
      label:
        'Once it is explored, every player may take one of the top 5 cards of their deck into hand, then shuffles.',
      on: after('explored', self),
      effect: forEachPlayer(
        mayIfSeveralPlayers('Search the top 5 cards', search(deckOf(you).first(5), toHand)),
      ),
    }),
  },
);

export const eyesOfTheForest = treachery(
  { number: 79, name: 'Eyes of the Forest', easyCopies: 0 },
  {
    revealed: whenRevealed({
      label: 'Every event in every hand is discarded.',
      effect: discard(handOf(eachPlayer).that(ofType('event'))),
    }),
  },
);

const webs = attachedTo(host).that(titled('Caught in a Web'));

export const caughtInAWeb = treachery(
  { number: 80, name: 'Caught in a Web', copies: 2, easyCopies: 0 },
  {
    revealed: whenRevealed({
      label: 'The player with the most threat puts this on one of their heroes.',
      effect: choosePlayer(
        (player) => choose(heroes.of(player), (victim) => attach(self, victim), { by: player }),
        { among: playersWithHighestThreat, by: firstPlayer },
      ),
    }),
    condition: conditionOnceAttached,
    web: passive({
      label: 'In the refresh phase, that hero readies only by paying 2 of its own resources.',
      on: would('readies', host),
      // Copies on one hero ask together, since paying for only some of them would be wasted.
      if: allOf(during('refresh'), is(self, webs.first())),
      effect: unlessPaid('Pay 2 for each web to ready', spend(host, times(2, count(webs))), cancel),
    }),
  },
);
