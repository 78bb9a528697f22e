import { call, listen } from '#renderer/app/api.ts';
import { CardPool, type PoolData } from '#shared/cards/pool.ts';

const EMPTY = new CardPool({ cards: [], packs: [] });

let current = $state.raw(EMPTY);
let loading: Promise<CardPool> | undefined;

async function fetchPool(): Promise<CardPool> {
  return (current = new CardPool(JSON.parse(await call('cards.pool')) as PoolData));
}

listen('cards.changed', () => {
  if (loading) loading = fetchPool();
});

/** Await this before showing a screen that needs cards. It asks the main process only once. */
export function loadCardPool(): Promise<CardPool> {
  return (loading ??= fetchPool().catch((error: unknown) => {
    loading = undefined;
    throw error;
  }));
}

/** Empty until `loadCardPool` resolves. Reactive: it changes when the catalogue is imported. */
export const cardPool = (): CardPool => current;
