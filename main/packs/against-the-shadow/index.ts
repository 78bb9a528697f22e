import { cardsOf } from '#main/engine/script/index.ts';
import type { Pack } from '../pack.ts';
import * as amonDinStages from './encounter-at-amon-din-stages.ts';
import * as amonDin from './encounter-at-amon-din.ts';
import french from './fr.json' with { type: 'json' };
import * as playerCards from './player-cards.ts';
import { scenarios } from './scenarios.ts';
import * as druadanForest from './the-druadan-forest.ts';
import * as secrets from './the-stewards-fear-secrets.ts';
import * as stewardsFear from './the-stewards-fear.ts';

export const againstTheShadow: Pack = {
  cards: cardsOf(playerCards, stewardsFear, secrets, druadanForest, amonDinStages, amonDin),
  scenarios,
  french,
};
