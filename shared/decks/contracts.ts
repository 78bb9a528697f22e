import type { Card } from '#shared/cards/card.ts';
import { canBeMessenger, isLoot, MAIN_SPHERES, titleOf } from './kinds.ts';
import type { Findings } from './problem.ts';
import { countDrawn, type ResolvedDeck } from './resolve.ts';

/** How a contract changes the deck-building rules. */
export interface Terms {
  maxHeroes?: number;
  minSize?: number;
  /** Whether the deck must have just `minSize` cards. */
  exactSize?: boolean;
  maxCopies?: number;
  takesMessenger?: boolean;
  hasLootDeck?: boolean;
  /** `contract` is its name, for the messages. */
  check?(deck: ResolvedDeck, found: Findings, contract: string): void;
}

const LOOT_DECK_SIZE = 14;

const drawn = (deck: ResolvedDeck, test: (card: Card) => boolean): Card[] =>
  deck.draw.map(({ card }) => card).filter(test);

function forbid(type: 'ally' | 'attachment'): NonNullable<Terms['check']> {
  return (deck, found, contract) => {
    const cards = drawn(deck, (card) => card.type === type);
    if (cards.length > 0) found.error('contractForbids', cards, { contract, type });
  };
}

function formsAlliance(deck: ResolvedDeck): boolean {
  const members = [...deck.heroes, ...drawn(deck, (card) => card.type === 'ally')];
  const traits = [...new Set(deck.heroes.flatMap((hero) => hero.traits))].filter(
    (trait) =>
      countDrawn(deck, (card) => card.type === 'ally' && card.traits.includes(trait)) >= 10,
  );
  return traits.some((a) =>
    traits.some((b) =>
      members.every((card) => card.traits.includes(a) !== card.traits.includes(b)),
    ),
  );
}

const CONTRACTS: Record<string, Terms> = {
  fellowship: {
    check(deck, found, contract) {
      const cards = drawn(deck, (card) => card.type === 'ally' && !card.unique);
      if (cards.length > 0) found.warn('nonUniqueAllies', cards, { contract });
    },
  },
  "the burglar's turn": {
    hasLootDeck: true,
    check(deck, found, contract) {
      forbid('attachment')(deck, found, contract);
      const loot = deck.sideboard.map(({ card }) => card).filter(isLoot);
      const count = new Set(loot.map(titleOf)).size;
      if (count !== LOOT_DECK_SIZE) {
        found.warn('lootDeck', [], { contract, count, wanted: LOOT_DECK_SIZE });
      }
    },
  },
  'forth, the three hunters!': { check: forbid('ally') },
  'the grey wanderer': {
    maxHeroes: 1,
    check(deck, found, contract) {
      if (countDrawn(deck, (card) => card.type === 'attachment' && card.cost === 1) === 0) {
        found.warn('noSetupAttachment', [], { contract });
      }
    },
  },
  'council of the wise': { maxCopies: 1 },
  'messenger of the king': {
    maxHeroes: 2,
    takesMessenger: true,
    check(deck, found, contract) {
      const unfit = deck.messengers.filter((card) => !canBeMessenger(card));
      if (unfit.length > 0) found.error('messengerUnfit', unfit, { contract });
      if (deck.messengers.length > 1) found.error('manyMessengers', deck.messengers, { contract });
      if (deck.messengers.length > 0) return;
      if (countDrawn(deck, canBeMessenger) === 0) found.error('noMessenger', [], { contract });
      else found.warn('messengerNotChosen', [], { contract });
    },
  },
  'bond of friendship': {
    maxHeroes: 4,
    exactSize: true,
    maxCopies: 2,
    check(deck, found, contract) {
      for (const sphere of MAIN_SPHERES) {
        const count = countDrawn(deck, (card) => card.sphere === sphere);
        if (count !== 10) found.error('sphereCount', [], { contract, sphere, count, wanted: 10 });
      }
      for (const heroes of Map.groupBy(deck.heroes, (hero) => hero.sphere).values()) {
        if (heroes.length > 1) found.error('sharedSphere', heroes, { contract });
      }
    },
  },
  'a perilous voyage': { minSize: 100 },

  // Fan-made, from A Long-extended Party.
  'the last alliance': {
    check(deck, found, contract) {
      if (!formsAlliance(deck)) found.error('noAlliance', [], { contract });
    },
  },
  'into the west': {
    check(deck, found, contract) {
      const counts = [1, 2, 3, 4, 5].map((cost) => countDrawn(deck, (card) => card.cost === cost));
      if (new Set(counts).size > 1) {
        found.error('unevenCosts', [], { contract, counts: counts.join(', ') });
      }
    },
  },
  'at the end of all things': { maxHeroes: 2 },
};

/** Undefined for no contract, and for one whose terms we do not know. */
export function termsOf(contract: Card | undefined): Terms | undefined {
  const title = contract && titleOf(contract);
  return title && Object.hasOwn(CONTRACTS, title) ? CONTRACTS[title] : undefined;
}
