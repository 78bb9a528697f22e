import {
  action,
  adds,
  after,
  andThen,
  attachTo,
  cardMakers,
  characters,
  choose,
  constant,
  damage,
  draw,
  eachPlayer,
  either,
  engage,
  exhaust,
  forced,
  forEachPlayer,
  gets,
  hasTokens,
  heal,
  heroes,
  host,
  isInThePool,
  isReady,
  lacksThisAttachment,
  oncePerRound,
  passive,
  putIntoPlay,
  raiseThreat,
  ready,
  redirect,
  response,
  self,
  seq,
  setup,
  shadow,
  thatOtherCard,
  titled,
  tokensOn,
  untilEndOfRound,
  whenRevealed,
  would,
  you,
} from '#main/engine/script/index.ts';
import { onAHero, withTheFirstPlayer } from '../common.ts';
import { revisedCoreSet } from './set.ts';

const { event, attachment } = cardMakers(revisedCoreSet, { sphere: 'neutral' });
const { objectiveAlly, enemy, treachery } = cardMakers(revisedCoreSet, {
  encounterSet: 'Passage Through Mirkwood',
});
const { objective } = cardMakers(revisedCoreSet, { encounterSet: 'Journey Along the Anduin' });

const theGuide = characters.that(titled('Mendor'));

export const mendorsSupport = event(
  {
    id: 'f0235b2f-7d6d-4868-8d3e-15c6d59f151a',
    number: 132,
    name: "Mendor's Support",
    subtype: 'boon',
    copies: 4,
    cost: 0,
  },
  {
    support: action({
      label:
        'This round, Mendor has 2 more [willpower], [attack] and [defense]. The group may play one copy a round.',
      limit: { ...oncePerRound, over: 'group' },
      effect: untilEndOfRound(
        gets(theGuide, 'willpower', 2),
        gets(theGuide, 'attack', 2),
        gets(theGuide, 'defense', 2),
      ),
    }),
  },
);

export const valor = attachment(
  {
    id: '90625d04-76cb-43cc-a66c-2e0eaf80ba3e',
    number: 133,
    name: 'Valor',
    subtype: 'boon',
    copies: 4,
    cost: 0,
    traits: ['Condition'],
    keywords: { permanent: true },
  },
  {
    attach: attachTo(heroes.that(lacksThisAttachment), 'Goes on a hero that has no other copy.'),
    charge: response({
      label:
        'Once its hero is declared an attacker, exhaust this: the hero heals 1 damage, and the enemy takes 1.',
      on: after('declaredAttacker', host),
      cost: exhaust(self),
      effect: seq(heal(host, 1), damage(thatOtherCard, 1)),
    }),
  },
);

export const appointedByFate = attachment(
  {
    id: '129afdd2-fd59-4e66-93ad-0fdcac795a48',
    number: 134,
    name: 'Appointed by Fate',
    subtype: 'boon',
    cost: 0,
    traits: ['Condition'],
  },
  {
    attach: onAHero,
    income: constant({
      label: 'That hero collects one more resource every resource phase.',
      rules: [adds('extraResources', 1, host)],
    }),
  },
);

export const mendor = objectiveAlly(
  {
    id: '27bfa88c-9090-4d17-9796-bbebbe9f2af6',
    number: 135,
    code: '01135',
    name: 'Mendor',
    unique: true,
    subtype: 'boon',
    cost: 0,
    willpower: 1,
    attack: 1,
    defense: 1,
    hitPoints: 3,
    traits: ['Silvan', 'Scout'],
    keywords: { ranged: true },
  },
  {
    // This is on the last campaign card, but outlasts its campaign.
    returns: setup({
      label: 'If an earlier campaign left him in the pool, he starts in play.',
      effect: putIntoPlay(self.that(isInThePool)),
    }),
    escorts: withTheFirstPlayer,
    guide: response({
      label: 'Once a quest card is defeated, ready him. If he readies, every player draws a card.',
      on: after('stageDefeated'),
      effect: andThen(ready(self), draw(eachPlayer, 1)),
    }),
    gone: passive({
      label: 'If he leaves play, he leaves the game.',
      on: would('leavesPlay', self),
      effect: redirect('removed'),
    }),
  },
);

export const ungoliantsSwarm = enemy(
  {
    id: '0fd2ea73-0c15-40c5-b648-fc772f091756',
    number: 136,
    code: '01136',
    name: "Ungoliant's Swarm",
    subtype: 'burden',
    engagementCost: 33,
    threat: 3,
    attack: 2,
    defense: 2,
    hitPoints: 5,
    traits: ['Creature', 'Spider'],
  },
  {
    overrun: forced({
      label: 'The player whom it engages exhausts two of their characters.',
      on: after('engages', self),
      effect: choose(characters.of(you), exhaust, { count: 2 }),
    }),
    shadow: shadow({ label: 'This card enters play and engages you.', effect: engage(self) }),
  },
);

const exhaustTheWounded = exhaust(characters.of(you).that(hasTokens('damage'), isReady));

export const lingeringVenom = treachery(
  {
    id: 'c49a24f2-9237-4e25-8dfd-2abc5bcb6922',
    number: 137,
    code: '01137',
    name: 'Lingering Venom',
    subtype: 'burden',
    keywords: { surge: true },
  },
  {
    revealed: whenRevealed({
      label:
        'Every player either exhausts all their damaged characters, or puts 2 damage on their most damaged hero.',
      effect: forEachPlayer(
        either({
          exhaust: ['Exhaust your damaged characters', exhaustTheWounded],
          damage: [
            'Your most damaged hero takes 2',
            choose(
              heroes.of(you).withMost((hero) => tokensOn(hero, 'damage')),
              (hero) => damage(hero, 2),
            ),
          ],
        }),
      ),
    }),
    shadow: shadow({ label: 'All your damaged characters exhaust.', effect: exhaustTheWounded }),
  },
);

export const scarred = objective(
  {
    id: '1937d06b-cba7-41f3-85c9-273323e96fb1',
    number: 138,
    code: '01138',
    name: 'Scarred',
    subtype: 'burden',
    copies: 4,
    keywords: { permanent: true },
  },
  {
    grief: forced({
      label: 'Whenever one of your characters is destroyed, your threat rises by 1.',
      // It leaves the game with its own hero, before it could resolve.
      on: after('destroyed', characters.of(you).except(host)),
      effect: raiseThreat(you, 1),
    }),
  },
);
