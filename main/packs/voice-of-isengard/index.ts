import { cardsOf } from '#main/engine/script/index.ts';
import type { Pack } from '../pack.ts';
import * as ancientForest from './ancient-forest.ts';
import * as brokenLands from './broken-lands.ts';
import french from './fr.json' with { type: 'json' };
import * as intoFangorn from './into-fangorn.ts';
import * as mistyMountainOrcs from './misty-mountain-orcs.ts';
import * as playerCards from './player-cards.ts';
import { scenarios } from './scenarios.ts';
import * as toCatchAnOrc from './to-catch-an-orc.ts';
import * as wearyTravellers from './weary-travellers.ts';

export const voiceOfIsengard: Pack = {
  cards: cardsOf(
    playerCards,
    toCatchAnOrc,
    intoFangorn,
    mistyMountainOrcs,
    ancientForest,
    brokenLands,
    wearyTravellers,
  ),
  scenarios,
  french,
};
