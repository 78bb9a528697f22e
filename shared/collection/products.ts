import { OFFICIAL_PACKS } from '#shared/cards/packs.ts';
import type { CardPool, PoolCard, Printing } from '#shared/cards/pool.ts';

/** Something that a player can buy: a pack, or a box that prints older packs again. */
export interface Product {
  code: string;
  name: string;
  cycle: string;
  fan?: boolean;
  /** Codes of the packs whose player cards it holds. */
  packs: readonly string[];
}

const REVISED_CORE = 'RevCore';
export const REPACKAGED_SHELF = 'Repackaged expansions';

const boxes = (cycle: string, ...contents: [string, string, string][]): Product[] =>
  contents.map(([code, name, packs]) => ({ code, name, cycle, packs: packs.split(' ') }));

/** The card data knows these boxes' cards only by their first packs. */
export const REPACKAGED: readonly Product[] = [
  ...boxes('Core Set', [REVISED_CORE, 'Revised Core Set', `Core ${REVISED_CORE}`]),
  ...boxes(
    REPACKAGED_SHELF,
    ['AAHE', 'Angmar Awakened Hero Expansion', 'TLR WoE EfMG AtE ToR BoCD TDR'],
    ['DCHE', 'Dream-chaser Hero Expansion', 'TGH FotS TitD TotD DR SoCH CoC'],
    ['EMHE', 'Ered Mithrin Hero Expansion', 'TWoR TWH RAR FitN TGoF MG TFoW'],
    ['FotR', 'The Fellowship of the Ring', 'TBR TRD'],
    ['TT', 'The Two Towers', 'ToS LoS'],
    ['RotK', 'The Return of the King', 'FotW MoF'],
  ),
];

/** Every product, even before the catalogue brings its cards; the repackaged expansions last. */
export function productsOf(pool: CardPool): Product[] {
  const isOfficial = (code: string): boolean => OFFICIAL_PACKS.some((pack) => pack.code === code);
  const packs = [...OFFICIAL_PACKS, ...pool.packs.filter(({ code }) => !isOfficial(code))]
    .filter((pack) => !pack.nightmare)
    .map(
      ({ code, name, cycle, fan }) =>
        REPACKAGED.find((box) => box.code === code) ?? { code, name, cycle, fan, packs: [code] },
    );
  return [...packs, ...REPACKAGED.filter((box) => !packs.includes(box))];
}

/** The card data gives each deluxe box a cycle of its own; players keep it with the packs it opens. */
const CYCLE_OPENED: Record<string, string> = {
  KD: 'Dwarrowdelf',
  HoN: 'Against the Shadow',
  VoI: 'The Ring-maker',
  TLR: 'Angmar Awakened',
  TGH: 'Dream-chaser',
  TSoH: 'Haradrim',
  TWoR: 'Ered Mithrin',
  ASitE: 'Vengeance of Mordor',
};

export function shelfOf({ code, cycle }: Product): string {
  if (cycle === 'Starter decks') return 'Core Set';
  // "All" of a cycle should not tick a box that came years later.
  return ['AACE', 'DCCE', 'EMCE'].includes(code) ? REPACKAGED_SHELF : (CYCLE_OPENED[code] ?? cycle);
}

function copiesOf(product: Pick<Product, 'code'>, card: PoolCard, printing: Printing): number {
  if (product.code !== REVISED_CORE || printing.packCode !== 'Core') return printing.copies;
  // The Revised Core fills every playset, and has two Gandalf for each of its four decks.
  if (card.type === 'hero') return 1;
  return card.name === 'Gandalf' ? 8 : 3;
}

/** The copies of a card in one box. */
export function copiesIn(product: Pick<Product, 'code' | 'packs'>, card: PoolCard): number {
  return card.printings
    .filter((printing) => product.packs.includes(printing.packCode))
    .reduce((sum, printing) => sum + copiesOf(product, card, printing), 0);
}
