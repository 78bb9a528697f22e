import { z } from 'zod';
import type { BackupsOverview, RestorePreview } from '#shared/backups.ts';
import { call } from './call.ts';

export const backupsCalls = {
  'backups.overview': call(z.undefined()).returns<BackupsOverview>(),
  /** Asks where, and returns the file's name, or nothing if the player cancels. */
  'backups.backUp': call(z.undefined()).returns<string | undefined>(),
  /** Checks a snapshot, by its name, or else a file that the player picks. */
  'backups.preview': call(z.string().optional()).returns<RestorePreview | undefined>(),
  /** Restores what was last previewed, and reloads the window. */
  'backups.restore': call(z.undefined()).returns(),
  'backups.showFolder': call(z.undefined()).returns(),
};
