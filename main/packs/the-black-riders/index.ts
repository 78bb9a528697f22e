import { cardsOf, isUnique, locations, scenario } from '#main/engine/script/index.ts';
import type { Pack } from '../pack.ts';
import * as stages from './a-shadow-of-the-past-stages.ts';
import * as shadowOfThePast from './a-shadow-of-the-past.ts';
import * as campaign from './boons-and-burdens.ts';
import french from './fr.json' with { type: 'json' };
import * as hunted from './hunted.ts';
import * as bearer from './ring-bearer.ts';
import { theBlackRiders as box } from './set.ts';
import * as riders from './the-black-riders.ts';
import * as ring from './the-ring.ts';

export const theBlackRiders: Pack = {
  cards: cardsOf(bearer, campaign, stages, shadowOfThePast, hunted, riders, ring),
  scenarios: [
    // The campaign version. Its campaign card's Setup only brings in these boons and burdens.
    scenario({
      key: 'a-shadow-of-the-past',
      name: 'A Shadow of the Past',
      summary:
        'Bring Frodo and the Ring to Bucklebury Ferry, hiding from the Black Riders. With the campaign’s boons and burdens.',
      pack: box.pack,
      sets: [stages, shadowOfThePast, hunted, riders, ring, campaign],
      hints: { pursue: [{ cards: locations.that(isUnique), stage: 3 }], prepareAt: [1] },
      hero: bearer.frodoBaggins.id,
      setAside: [
        bearer.theOneRing,
        campaign.mrUnderhill,
        campaign.gandalfsDelay,
        shadowOfThePast.buckleburyFerry,
      ],
    }),
  ],
  french,
};
