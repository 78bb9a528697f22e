import { cardsOf, hostsOf, objectives, scenario } from '#main/engine/script/index.ts';
import type { Pack } from '../pack.ts';
import * as brigands from './brigands.ts';
import * as broodingForest from './brooding-forest.ts';
import french from './fr.json' with { type: 'json' };
import * as pelargir from './peril-in-pelargir.ts';
import * as playerCards from './player-cards.ts';
import * as ravagingOrcs from './ravaging-orcs.ts';
import * as streets from './streets-of-gondor.ts';

export const heirsOfNumenor: Pack = {
  cards: cardsOf(playerCards, pelargir, streets, brigands, broodingForest, ravagingOrcs),
  scenarios: [
    scenario({
      key: 'peril-in-pelargir',
      name: 'Peril in Pelargir',
      summary:
        'Brawl through the streets of Pelargir with a scroll that every thug wants. Two of its stages are quested with attack.',
      pack: 'Heirs of Númenor',
      sets: [pelargir, streets, brigands],
      hints: { pursue: [{ cards: hostsOf(objectives) }] },
    }),
  ],
  french,
};
