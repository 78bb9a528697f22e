import {
  amountIf,
  cardMakers,
  either,
  exhaust,
  firstPlayer,
  forEachPlayer,
  raiseThreat,
  shadow,
  whenRevealed,
  you,
} from '#main/engine/script/index.ts';
import { attackerGets } from '../common.ts';
import { theBlackRiders, theRing, ringIsExhausted } from './set.ts';

const { treachery } = cardMakers(theBlackRiders, { encounterSet: 'The Ring' });

export const lureOfTheRing = treachery(
  {
    id: '48384e79-d397-4dcd-9862-8a72acb448d0',
    number: 76,
    name: 'Lure of the Ring',
    copies: 3,
    keywords: { surge: true },
  },
  {
    revealed: whenRevealed({
      label: 'The first player exhausts The One Ring, or else their threat rises by 3.',
      effect: forEachPlayer(
        either({
          ring: ['Exhaust The One Ring', exhaust(theRing)],
          threat: ['Raise your threat by 3', raiseThreat(you, 3)],
        }),
        firstPlayer,
      ),
    }),
    shadow: shadow({
      label: 'The attacker has +1 [attack], or +2 with The One Ring exhausted.',
      effect: attackerGets(amountIf(ringIsExhausted, 2, 1)),
    }),
  },
);
