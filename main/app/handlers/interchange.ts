import { basename } from 'node:path';
import { net, type BrowserWindow } from 'electron';
import { reasonFor } from '#main/profile/failure.ts';
import { EXTENSIONS } from '#shared/formats/formats.ts';
import type { Handlers } from '#shared/ipc/contract.ts';
import { notify } from '../ipc.ts';
import { onDeckFile, takeDeckFile } from '../open-file.ts';
import { saveFile } from '../save-file.ts';
import { bringForward } from '../window.ts';

export function interchangeHandlers(window: BrowserWindow): Handlers<'interchange'> {
  let fetching: AbortController | undefined;
  onDeckFile(() => {
    notify(window, 'interchange.opened', undefined);
    bringForward(window);
  });
  return {
    async 'interchange.takeOpened'() {
      const file = takeDeckFile();
      if (!file) return undefined;
      const { readFileText } = await import('#main/interchange/deck-file.ts');
      try {
        return { name: basename(file), text: await readFileText(file) };
      } catch (error) {
        return { reason: reasonFor(error) };
      }
    },
    async 'interchange.fetch'(link) {
      fetching?.abort();
      const { signal } = (fetching = new AbortController());
      const { fetchDeck } = await import('#main/interchange/ringsdb.ts');
      try {
        return await fetchDeck(link, { signal, fetch: net.fetch });
      } catch (error) {
        if (signal.aborted) return undefined;
        throw error;
      }
    },
    'interchange.cancel': () => fetching?.abort(),
    'interchange.save': ({ name, format, text }) =>
      saveFile(window, name, EXTENSIONS[format], text),
  };
}
