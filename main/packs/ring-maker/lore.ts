import {
  action,
  after,
  anyCard,
  attachTo,
  cardMakers,
  choose,
  chooseOne,
  constant,
  deckOf,
  discard,
  exhaust,
  happenedToYouThisRound,
  hasTrait,
  heal,
  heroes,
  host,
  intending,
  lingering,
  none,
  not,
  ofType,
  oncePerPhase,
  oncePerRound,
  passive,
  putIntoPlay,
  ready,
  response,
  rule,
  search,
  self,
  seq,
  start,
  strikeAt,
  toDo,
  toHand,
  using,
  you,
  type AbilityScript,
} from '#main/engine/script/index.ts';
import { isElf, onAHero } from '../common.ts';
import { enemiesElsewhere, takeBackASilvanAlly, withTrait } from '../player-wording.ts';
import { codeOf } from './set.ts';

const theDunlandTrap = cardMakers({ pack: 'The Dunland Trap', codeOf }, { sphere: 'lore' });
const troubleInTharbad = cardMakers({ pack: 'Trouble in Tharbad', codeOf }, { sphere: 'lore' });
const theNinInEilph = cardMakers({ pack: 'The Nîn-in-Eilph', codeOf }, { sphere: 'lore' });

export const theTreePeople = theDunlandTrap.event(
  {
    id: 'f39eaad9-134d-406b-9111-e03c33e0cd16',
    number: 9,
    name: 'The Tree People',
    copies: 3,
    cost: 0,
  },
  {
    summon: action({
      label:
        'Once a phase, take back one of your Silvan allies: a Silvan ally among your deck’s top 5 cards enters play. The deck is shuffled.',
      limit: { ...oncePerPhase, over: 'player' },
      cost: takeBackASilvanAlly,
      effect: search(deckOf(you).first(5), putIntoPlay, { for: withTrait('ally', 'Silvan') }),
    }),
  },
);

export const haldirOfLorien = troubleInTharbad.hero(
  {
    id: '9d548a43-0ef8-45e6-ab95-7356d218d203',
    number: 56,
    name: 'Haldir of Lórien',
    threatCost: 9,
    willpower: 2,
    attack: 3,
    defense: 1,
    hitPoints: 3,
    traits: ['Silvan', 'Ranger', 'Scout'],
    keywords: { ranged: true },
  },
  {
    snipe: action({
      label:
        'Once a round, unless you have engaged an enemy in it, exhaust him: he attacks, now and alone, an enemy that is not engaged with you.',
      phase: 'combat',
      limit: oncePerRound,
      if: not(happenedToYouThisRound('engages')),
      cost: exhaust(self),
      effect: choose(enemiesElsewhere, (enemy) => strikeAt(self, enemy)),
    }),
  },
);

export const galadhrimMinstrel = troubleInTharbad.ally(
  {
    id: 'bd81ff6a-9c8f-415e-85fb-da84c21ef2a4',
    number: 63,
    name: 'Galadhrim Minstrel',
    copies: 3,
    cost: 2,
    willpower: 1,
    attack: 0,
    defense: 0,
    hitPoints: 1,
    traits: ['Silvan', 'Minstrel'],
  },
  {
    song: response({
      label:
        'On her entering play, take an event from your deck’s top 5 cards. The deck is shuffled.',
      on: after('entersPlay', self),
      effect: search(deckOf(you).first(5), toHand, { for: ofType('event') }),
    }),
  },
);

export const lembas = troubleInTharbad.attachment(
  {
    id: 'f86ea37a-d70d-4ff2-ac36-2a0ff1f7ffa9',
    number: 64,
    name: 'Lembas',
    copies: 3,
    cost: 1,
    traits: ['Item'],
  },
  {
    elvish: constant({
      label: 'You need a Noldor or Silvan hero to play this.',
      from: 'hand',
      if: none(heroes.of(you).that(isElf)),
      rules: [rule('cannot.bePlayed', self)],
    }),
    attach: onAHero,
    eat: action({
      label: 'Discard this: its hero readies, and heals 3 damage.',
      effect: using(host, (eater) => toDo(discard(self), seq(ready(eater), heal(eater, 3)))),
    }),
  },
);

const readyOnRevealing = (type: 'enemy' | 'location' | 'treachery'): AbilityScript =>
  lingering(
    passive({
      label: 'Wingfoot exhausts, and its hero readies.',
      on: after('turnedUp', anyCard.that(ofType(type))),
      effect: toDo(exhaust(self), ready(host)),
    }),
  );

export const wingfoot = theNinInEilph.attachment(
  {
    id: '17cb8a9a-6369-4ea9-a614-02908bd7b77f',
    number: 92,
    name: 'Wingfoot',
    unique: true,
    copies: 3,
    cost: 1,
    traits: ['Title'],
  },
  {
    attach: attachTo(heroes.that(hasTrait('Ranger')), 'Goes on a Ranger hero.'),
    guess: response({
      label:
        'Once its hero has committed, name a type of encounter card. If one is revealed this phase, this exhausts and the hero readies.',
      on: after('commits', host),
      effect: intending(
        'ready',
        chooseOne({
          enemy: ['Name enemy', start('enemy', 'phase')],
          location: ['Name location', start('location', 'phase')],
          treachery: ['Name treachery', start('treachery', 'phase')],
        }),
      ),
    }),
    enemy: readyOnRevealing('enemy'),
    location: readyOnRevealing('location'),
    treachery: readyOnRevealing('treachery'),
  },
);
