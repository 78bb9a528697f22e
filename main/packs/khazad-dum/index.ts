import { cardsOf } from '#main/engine/script/index.ts';
import type { Pack } from '../pack.ts';
import * as deepsOfMoria from './deeps-of-moria.ts';
import french from './fr.json' with { type: 'json' };
import * as goblinsOfTheDeep from './goblins-of-the-deep.ts';
import * as mistyMountains from './misty-mountains.ts';
import * as playerCards from './player-cards.ts';
import * as plunderingGoblins from './plundering-goblins.ts';

export const khazadDum: Pack = {
  cards: cardsOf(playerCards, plunderingGoblins, deepsOfMoria, mistyMountains, goblinsOfTheDeep),
  french,
};
