import { cardsOf, scenario } from '#main/engine/script/index.ts';
import type { Pack } from '../pack.ts';
import * as bilbo from './bilbo.ts';
import french from './fr.json' with { type: 'json' };
import * as playerCards from './player-cards.ts';
import * as sacks from './sacks.ts';
import { overHill } from './set.ts';
import * as trolls from './trolls.ts';
import * as weMustAway from './we-must-away.ts';
import * as westernLands from './western-lands.ts';

export const overHillAndUnderHill: Pack = {
  cards: cardsOf(playerCards, bilbo, weMustAway, trolls, sacks, westernLands),
  scenarios: [
    scenario({
      key: 'we-must-away-ere-break-of-day',
      name: 'We Must Away, Ere Break of Day',
      summary: 'Keep Bilbo alive and out of the sacks while three Trolls argue until dawn.',
      pack: overHill.pack,
      hero: bilbo.bilboBaggins.id,
      sets: [weMustAway, trolls, sacks, westernLands],
      hints: { prepareAt: [1], pressAt: [2] },
    }),
  ],
  french,
};
