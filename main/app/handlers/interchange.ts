import { writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { dialog, net, type BrowserWindow } from 'electron';
import { reasonFor } from '#main/profile/failure.ts';
import { EXTENSIONS } from '#shared/formats/formats.ts';
import type { Handlers } from '#shared/ipc/contract.ts';
import { Refusal } from '#shared/messages/message.ts';
import { notify } from '../ipc.ts';
import { onDeckFile, takeDeckFile } from '../open-file.ts';
import { bringForward } from '../window.ts';

/** A deck's name as a file's, on any system. */
function fileNameFor(name: string): string {
  const safe = name.replace(/[\p{Cc}<>:"/\\|?*]+/gu, ' ').replace(/^[ .]+|[ .]+$/g, '');
  return safe.slice(0, 80) || 'deck';
}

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
    async 'interchange.save'({ name, format, text }) {
      const extension = EXTENSIONS[format];
      const { filePath } = await dialog.showSaveDialog(window, {
        defaultPath: `${fileNameFor(name)}.${extension}`,
        filters: [{ name: `.${extension}`, extensions: [extension] }],
        properties: ['showOverwriteConfirmation'],
      });
      if (!filePath) return undefined;
      await writeFile(filePath, text).catch((error: Error) => {
        throw new Refusal('export.unwritable', { file: filePath, detail: error.message });
      });
      return basename(filePath);
    },
  };
}
