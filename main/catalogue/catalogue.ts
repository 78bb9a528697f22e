import { CardPool, type PoolData } from '#shared/cards/pool.ts';
import type { ScenarioList } from '#shared/cards/scenario-list.ts';
import { readCardDb } from './dragncards.ts';
import { joinSources } from './join.ts';
import { readRingsCards, readRingsPacks } from './ringsdb.ts';
import { readScenarioLists } from './scenario-lists.ts';

export interface Catalogue extends PoolData {
  lists: readonly ScenarioList[];
}

/** Makes the catalogue, given the text of each file by its path, such as `ringsdb/cards.json`. */
export function buildCatalogue(read: (path: string) => string): Catalogue {
  const data = joinSources(
    readCardDb(read('dragncards/cardDb.tsv'), 'cardDb.tsv'),
    readRingsCards(read('ringsdb/cards.json'), 'cards.json'),
    readRingsPacks(read('ringsdb/packs.json'), 'packs.json'),
  );
  const files = {
    lists: read('dragncards/preBuiltDecks.json'),
    menu: read('dragncards/deckMenu.json'),
    labels: read('dragncards/labels.json'),
  };
  return { ...data, lists: readScenarioLists(files, new CardPool(data)) };
}
