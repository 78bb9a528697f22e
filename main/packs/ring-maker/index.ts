import { cardsOf } from '#main/engine/script/index.ts';
import type { Pack } from '../pack.ts';
import * as celebrimborsSecret from './celebrimbors-secret.ts';
import french from './fr.json' with { type: 'json' };
import { scenarios } from './scenarios.ts';

export const ringMaker: Pack = { cards: cardsOf(celebrimborsSecret), scenarios, french };
