import type { Settings } from '#shared/settings.ts';
import { call, listen } from './api.ts';

let current = $state.raw<Settings>();

export async function loadSettings(): Promise<void> {
  listen('settings.changed', (changed) => (current = changed));
  current = await call('settings.get');
}

export function settings(): Settings {
  if (!current) throw new Error('Settings are read before the first screen is mounted.');
  return current;
}
