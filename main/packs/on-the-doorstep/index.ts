import { cardsOf, locations, scenario, titled } from '#main/engine/script/index.ts';
import type { Pack } from '../pack.ts';
import * as bilbo from './bilbo.ts';
import * as fliesAndSpiders from './flies-and-spiders.ts';
import french from './fr.json' with { type: 'json' };
import * as playerCards from './player-cards.ts';
import { doorstep } from './set.ts';
import * as spiders from './spiders.ts';
import * as wilderland from './wilderland.ts';

const { bilboBaggins, bilbosMagicRing: ring } = bilbo;

export const onTheDoorstep: Pack = {
  cards: cardsOf(playerCards, bilbo, fliesAndSpiders, spiders, wilderland),
  scenarios: [
    scenario({
      key: 'flies-and-spiders',
      name: 'Flies and Spiders',
      summary:
        'Mirkwood’s spiders poison the company, and Bilbo must wake it alone. Two decks are split apart.',
      pack: doorstep.pack,
      hero: bilboBaggins.id,
      sets: [fliesAndSpiders, spiders, wilderland],
      hints: { pursue: [{ cards: locations.that(titled("The Spider's Glade")) }] },
      // The box's three copies: each player may take one.
      setAside: [ring, ring, ring],
    }),
  ],
  french,
};
