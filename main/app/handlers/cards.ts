import { dialog, net, type BrowserWindow } from 'electron';
import { readPoolJson } from '#db/cards.ts';
import { readLastImport } from '#db/catalogue.ts';
import type { Profile } from '#main/profile/profile.ts';
import type { Handlers } from '#shared/ipc/contract.ts';
import { Refusal } from '#shared/messages/message.ts';
import worker from '../../catalogue/worker.ts?modulePath';
import { cardArt } from '../art.ts';
import { notify } from '../ipc.ts';

export function cardsHandlers(profile: Profile, window: BrowserWindow): Handlers<'cards'> {
  let running: AbortController | undefined;

  async function chooseFolder(): Promise<string | undefined> {
    const { filePaths } = await dialog.showOpenDialog(window, { properties: ['openDirectory'] });
    return filePaths[0];
  }

  return {
    async 'cards.pool'() {
      const { cardTable } = await import('#main/catalogue/pool.ts');
      return readPoolJson(cardTable(profile));
    },
    'cards.lastImport': () => readLastImport(profile.db),
    async 'cards.import'(from) {
      if (running) throw new Refusal('catalogue.busy');
      const { signal } = (running = new AbortController());
      try {
        const folder = from === 'folder' ? await chooseFolder() : undefined;
        if (from === 'folder' && !folder) return undefined;
        const { importCatalogue } = await import('#main/catalogue/import.ts');
        const report = await importCatalogue(profile, {
          folder,
          signal,
          worker,
          fetch: net.fetch,
          onProgress: (progress) => notify(window, 'cards.progress', progress),
        });
        notify(window, 'cards.changed', undefined);
        return report;
      } catch (error) {
        if (signal.aborted) return undefined;
        throw error;
      } finally {
        running = undefined;
      }
    },
    async 'cards.chooseArtFolder'() {
      const folder = await chooseFolder();
      return folder ? (await cardArt(profile)).useFolder(folder) : undefined;
    },
    'cards.cancelImport': () => running?.abort(),
  };
}
