import { readCollection, writeCollection } from '#db/collection.ts';
import type { Handlers } from '#shared/ipc/contract.ts';
import type { Services } from './services.ts';

export function collectionHandlers({ profile: { db } }: Services): Handlers<'collection'> {
  return {
    'collection.get': () => readCollection(db),
    'collection.set': (changes) => writeCollection(db, changes),
  };
}
