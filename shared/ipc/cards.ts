import { z } from 'zod';
import type { ImportReport } from '#shared/cards/catalogue.ts';
import { call } from './call.ts';

export const cardsCalls = {
  /** `PoolData` as JSON, which crosses far faster than its objects would. */
  'cards.pool': call(z.undefined()).returns<string>(),
  'cards.lastImport': call(z.undefined()).returns<ImportReport | undefined>(),
  /** Undefined if the player cancels, or picks no folder. */
  'cards.import': call(z.enum(['download', 'folder'])).returns<ImportReport | undefined>(),
  /** How many cards have a picture in the folder; undefined if the player picks none. */
  'cards.chooseArtFolder': call(z.undefined()).returns<number | undefined>(),
  'cards.cancelImport': call(z.undefined()).returns(),
};
