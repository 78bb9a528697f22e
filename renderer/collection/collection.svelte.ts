import { call } from '#renderer/app/api.ts';
import type { Collection } from '#shared/collection/collection.ts';

let current = $state.raw<Collection>({});
let loading: Promise<void> | undefined;

export function loadCollection(): Promise<void> {
  return (loading ??= call('collection.get').then((stored) => void (current = stored)));
}

/** Reactive: empty at first, and filled as soon as the main process has answered. */
export function collection(): Collection {
  void loadCollection();
  return current;
}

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
