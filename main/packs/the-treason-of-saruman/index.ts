import { cardsOf, enemies, scenario, titled } from '#main/engine/script/index.ts';
import type { Pack } from '../pack.ts';
import * as fellowship from './fellowship.ts';
import french from './fr.json' with { type: 'json' };
import * as whiteHand from './orcs-of-the-white-hand.ts';
import { theTreasonOfSaruman as box } from './set.ts';
import * as snagaOrcs from './snaga-orcs.ts';
import * as urukHai from './the-uruk-hai.ts';

export const theTreasonOfSaruman: Pack = {
  cards: cardsOf(fellowship, urukHai, whiteHand, snagaOrcs),
  scenarios: [
    scenario({
      key: 'the-uruk-hai',
      name: 'The Uruk-hai',
      summary:
        'Run down the Orcs across Rohan with Aragorn, before they bring a captive hero to Isengard.',
      pack: box.pack,
      sets: [urukHai, whiteHand, snagaOrcs],
      hints: { pursue: [{ cards: enemies.that(titled('Uglúk')), stage: 2 }] },
      hero: fellowship.aragorn.id,
      setAside: [urukHai.ugluk, urukHai.toIsengard],
      barred: ['Saruman', 'Gríma'],
    }),
  ],
  french,
};
