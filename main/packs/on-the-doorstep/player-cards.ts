import {
  action,
  addResources,
  afterYouPlayFromHand,
  choose,
  deckOf,
  discard,
  exhaust,
  heroes,
  ifSo,
  intending,
  lookAt,
  response,
  self,
  seq,
  sphereMakers,
  toHand,
  using,
  you,
} from '#main/engine/script/index.ts';
import { onADwarfHero } from '../common.ts';
import { fiveDwarves } from '../player-wording.ts';

const { leadership } = sphereMakers({
  pack: 'On the Doorstep',
  codeOf: (number) => String(132000 + number),
});

export const gloin = leadership.ally(
  {
    id: '6778eb01-6b07-4dbe-87f1-e854ab548813',
    number: 6,
    name: 'Glóin',
    unique: true,
    copies: 3,
    cost: 3,
    willpower: 2,
    attack: 1,
    defense: 1,
    hitPoints: 3,
    traits: ['Dwarf'],
  },
  {
    gift: response({
      label:
        'Once you have played him from hand, if you have 5 or more Dwarves, any one hero gains 2 resources.',
      on: afterYouPlayFromHand(self),
      effect: ifSo(
        fiveDwarves,
        choose(heroes, (chosen) => addResources(chosen, 2)),
      ),
    }),
  },
);

export const kingUnderTheMountain = leadership.attachment(
  {
    id: '9152834a-5355-42ba-9592-1a3c1940d1a8',
    number: 18,
    name: 'King Under the Mountain',
    unique: true,
    copies: 3,
    cost: 2,
    traits: ['Title'],
  },
  {
    attach: onADwarfHero,
    delve: action({
      label: 'Exhaust this: of your deck’s top 2 cards, take one and discard the other.',
      cost: exhaust(self),
      effect: intending(
        'draw',
        using(deckOf(you).first(2), (seen) =>
          seq(
            lookAt(seen, { quietly: true }),
            choose(seen, (kept) => seq(toHand(kept), discard(seen.except(kept)))),
          ),
        ),
      ),
    }),
  },
);
