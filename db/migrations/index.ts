import { settings } from './001-settings.ts';

/** In order: a database's `user_version` is how many have run. Append only. */
export const migrations: readonly string[] = [settings];
