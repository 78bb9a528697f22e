import { cardsOf } from '#main/engine/script/index.ts';
import type { Pack } from '../pack.ts';
import * as secretStages from './celebrimbors-secret-stages.ts';
import * as celebrimborsSecret from './celebrimbors-secret.ts';
import french from './fr.json' with { type: 'json' };
import * as leadership from './leadership.ts';
import * as lore from './lore.ts';
import * as neutral from './neutral.ts';
import { scenarios } from './scenarios.ts';
import * as spirit from './spirit.ts';
import * as tactics from './tactics.ts';

export const ringMaker: Pack = {
  cards: cardsOf(leadership, tactics, spirit, lore, neutral, celebrimborsSecret, secretStages),
  scenarios,
  french,
};
