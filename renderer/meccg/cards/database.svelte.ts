import { CardDatabase } from '#shared/meccg/database.ts';
import { callForJson } from '../../app/api.ts';

let current = $state.raw(new CardDatabase([]));

export function database(): CardDatabase {
  return current;
}

export async function loadDatabase(): Promise<void> {
  current = new CardDatabase(await callForJson('meccg.cards', undefined));
}
