import { cardsOf } from '#main/engine/script/index.ts';
import type { Pack } from '../pack.ts';
import * as boonsAndBurdens from './boons-and-burdens.ts';
import * as campaignCards from './mirkwood-paths.ts';
import french from './fr.json' with { type: 'json' };

/** Only what it adds to the Core Set: the Mirkwood Paths campaign. */
export const revisedCore: Pack = { cards: cardsOf(campaignCards, boonsAndBurdens), french };
