import { call, listen } from '../app/api.ts';
import { go } from '../app/navigation.svelte.ts';

async function showOpenedFile(): Promise<void> {
  const opened = await call('interchange.takeOpened');
  if (opened) await go('import', { opened });
}

/** Leads to the import screen whenever the system hands Mathom a deck file, from now on or already. */
export function followOpenedFiles(): Promise<void> {
  listen('interchange.opened', () => void showOpenedFile());
  return showOpenedFile();
}
