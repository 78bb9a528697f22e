import { cardsOf } from '#main/engine/script/index.ts';
import type { Pack } from '../pack.ts';
import french from './fr.json' with { type: 'json' };
import * as playerCards from './player-cards.ts';

export const sandsOfHarad: Pack = { cards: cardsOf(playerCards), french };
