import { Dexie, type Table } from 'dexie';

/**
 * What belongs to the window and could be lost without harm. Import it from screens only, to keep
 * Dexie out of start-up. A new table needs a higher version.
 */
export const windowDb = new Dexie('mathom') as Dexie & {
  preferences: Table<unknown, string>;
};

windowDb.version(1).stores({
  preferences: '',
});

/** A remembered value, or `undefined` if there is none or the store cannot be read. Validate it. */
export function recall(key: string): Promise<unknown> {
  return windowDb.preferences.get(key).catch(() => undefined);
}

/** `value` must be plain data, not `$state`. */
export function remember(key: string, value: unknown): void {
  windowDb.preferences.put(value, key).catch(console.warn);
}
