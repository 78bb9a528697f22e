import { cardsOf } from '#main/engine/script/index.ts';
import type { Pack } from '../pack.ts';
import * as foundationsOfStone from './foundations-of-stone-players.ts';
import french from './fr.json' with { type: 'json' };
import * as roadToRivendell from './road-to-rivendell-players.ts';
import * as roadQuest from './road-to-rivendell.ts';
import { scenarios } from './scenarios.ts';
import * as shadowAndFlame from './shadow-and-flame-players.ts';
import * as flameStages from './shadow-and-flame-stages.ts';
import * as flameQuest from './shadow-and-flame.ts';
import * as theLongDark from './the-long-dark-players.ts';
import * as theRedhornGate from './the-redhorn-gate-players.ts';
import * as theWatcherInTheWater from './the-watcher-in-the-water-players.ts';

export const dwarrowdelf: Pack = {
  cards: cardsOf(
    theRedhornGate,
    roadToRivendell,
    theWatcherInTheWater,
    theLongDark,
    foundationsOfStone,
    shadowAndFlame,
    roadQuest,
    flameStages,
    flameQuest,
  ),
  scenarios,
  french,
};
