import { readCollection, writeCollection } from '#db/collection.ts';
import type { Profile } from '#main/profile/profile.ts';
import type { Handlers } from '#shared/ipc/contract.ts';

export function collectionHandlers({ db }: Profile): Handlers<'collection'> {
  return {
    'collection.get': () => readCollection(db),
    'collection.set': (changes) => writeCollection(db, changes),
  };
}
