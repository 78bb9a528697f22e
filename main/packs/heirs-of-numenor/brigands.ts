import {
  allies,
  amountIf,
  cardMakers,
  choose,
  damage,
  discard,
  eachPlayer,
  engagedWith,
  forced,
  hasTrait,
  heroes,
  ifSo,
  optionally,
  removeTokens,
  returnToStaging,
  self,
  seq,
  when,
  whenRevealed,
  you,
} from '#main/engine/script/index.ts';
import { shadowReturnsAttacker, surgeUnlessCaused } from '../common.ts';

const { enemy, treachery } = cardMakers({ pack: 'Heirs of Númenor' }, { encounterSet: 'Brigands' });

const onEngaging = when('engages', self);
const lessIfByChoice = amountIf(optionally, 1, 2);

export const zealousTraitor = enemy(
  {
    id: '4823aae3-46ef-4a75-89f9-cbd3aa1b9088',
    number: 42,
    name: 'Zealous Traitor',
    copies: 3,
    engagementCost: 17,
    threat: 2,
    attack: 3,
    defense: 2,
    hitPoints: 2,
    traits: ['Brigand'],
  },
  {
    betray: forced({
      label:
        'On engaging you, it deals 2 damage to all your allies, or 1 if you chose to engage it.',
      on: onEngaging,
      effect: damage(allies.of(you), lessIfByChoice),
    }),
  },
);

export const lossarnachBandit = enemy(
  {
    id: '4823aae3-46ef-4a75-89f9-cbd3aa1b9052',
    number: 43,
    name: 'Lossarnach Bandit',
    copies: 2,
    engagementCost: 24,
    threat: 3,
    attack: 3,
    defense: 3,
    hitPoints: 3,
    traits: ['Brigand'],
  },
  {
    rob: forced({
      label:
        'On engaging you, it takes 2 resources from every hero of yours, or 1 if you chose to engage it.',
      on: onEngaging,
      effect: removeTokens(heroes.of(you), 'resources', lessIfByChoice),
    }),
  },
);

export const umbarAssassin = enemy(
  {
    id: '4823aae3-46ef-4a75-89f9-cbd3aa1b9085',
    number: 44,
    name: 'Umbar Assassin',
    easyCopies: 0,
    engagementCost: 40,
    threat: 4,
    attack: 5,
    defense: 1,
    hitPoints: 5,
    traits: ['Brigand'],
    keywords: { archery: 2 },
  },
  {
    stab: forced({
      label:
        'When it engages you, discard one of your heroes. If you chose to engage it, that hero takes 3 damage instead.',
      on: onEngaging,
      effect: ifSo(
        optionally,
        choose(heroes.of(you), (hero) => damage(hero, 3)),
        choose(heroes.of(you), discard),
      ),
    }),
  },
);

export const lurkingInShadows = treachery(
  { id: '4823aae3-46ef-4a75-89f9-cbd3aa1b9055', number: 45, name: 'Lurking in Shadows', copies: 2 },
  {
    revealed: whenRevealed({
      label: 'Every engaged Brigand goes back to the staging area. If none does, this has Surge.',
      effect: seq(
        returnToStaging(engagedWith(eachPlayer).that(hasTrait('Brigand'))),
        surgeUnlessCaused('returnsToStaging'),
      ),
    }),
    ...shadowReturnsAttacker,
  },
);
