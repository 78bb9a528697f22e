import type { CardPool, PoolCard } from '#shared/cards/pool.ts';
import { ownedCopies, type Collection } from '#shared/collection/collection.ts';
import type { DeckEntry, DeckList } from './deck.ts';
import { titleOf } from './kinds.ts';

interface Pull {
  card: PoolCard;
  /** Its collector's number in the pack. */
  number: number;
  count: number;
  sideboard: number;
}

export interface PullList {
  /** In release order, each by collector's number. */
  packs: { pack: string; pulls: Pull[] }[];
  unknown: DeckEntry[];
}

/**
 * Where to find a deck's physical cards. Copies come from the packs that the player has, as far as
 * those hold them, and otherwise from the card's first printing.
 */
export function pullList(list: DeckList, pool: CardPool, collection: Collection): PullList {
  const singles = [...list.heroes, ...(list.contract ? [list.contract] : [])];
  const main: DeckEntry[] = [
    ...singles.map((id) => ({ id, count: 1, name: list.names?.[id] })),
    ...list.cards,
  ];
  const smeagol = list.heroes
    .map((id) => pool.byId(id))
    .find((hero) => hero && titleOf(hero) === 'smeagol');
  const stinker = pool.byTitle('Stinker').find(({ pack }) => pack === smeagol?.pack);
  if (stinker) main.push({ id: stinker.id, count: 2 });

  const pulls = new Map<string, Pull & { pack: string }>();
  const unknown: DeckEntry[] = [];
  for (const [zone, entries] of [
    ['count', main],
    ['sideboard', list.sideboard],
  ] as const) {
    for (const entry of entries) {
      const card = pool.byId(entry.id);
      if (!card) {
        unknown.push(entry);
        continue;
      }
      const sources = card.printings.map(({ pack, packCode, number, copies }) => {
        const key = `${card.id} ${packCode} ${number}`;
        const pull = pulls.get(key) ?? { card, pack, number, count: 0, sideboard: 0 };
        pulls.set(key, pull);
        return { pull, held: copies * (collection[packCode] ?? 0) };
      });
      // Copies from a repackaged box are filed with the first printing.
      const filed = sources.reduce((sum, { held }) => sum + held, 0);
      if (sources[0]) sources[0].held += Math.max(0, ownedCopies(card, collection) - filed);
      for (let copy = 0; copy < entry.count; copy++) {
        const source =
          sources.find(({ pull, held }) => pull.count + pull.sideboard < held) ??
          sources.find(({ held }) => held > 0) ??
          sources[0];
        if (source) source.pull[zone]++;
      }
    }
  }

  const place = (name: string): number => pool.packs.findIndex((pack) => pack === pool.pack(name));
  const wanted = [...pulls.values()].filter(({ count, sideboard }) => count + sideboard > 0);
  wanted.sort((a, b) => place(a.pack) - place(b.pack) || a.number - b.number);
  const packs = [...Map.groupBy(wanted, ({ pack }) => pack)].map(([pack, pulls]) => ({
    pack,
    pulls,
  }));
  return { packs, unknown };
}
