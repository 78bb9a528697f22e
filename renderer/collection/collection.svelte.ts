import { call } from '#renderer/app/api.ts';
import type { Collection } from '#shared/collection/collection.ts';

let current = $state.raw<Collection>({});

/** Reads it afresh. Call it when a screen that needs it opens. */
export async function loadCollection(): Promise<void> {
  current = await call('collection.get');
}

/** Reactive; empty until `loadCollection` resolves. */
export const collection = (): Collection => current;

export async function setBoxes(changes: Collection): Promise<void> {
  const before = current;
  current = { ...current, ...changes };
  try {
    await call('collection.set', changes);
  } catch (error) {
    current = before;
    throw error;
  }
}
