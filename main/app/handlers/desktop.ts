import { app, clipboard, shell } from 'electron';
import { chooseFolder } from '#main/profile/folder.ts';
import { planRelocation, relocate } from '#main/profile/relocate.ts';
import type { Handlers } from '#shared/ipc/contract.ts';
import type { Relocation } from '#shared/ipc/desktop.ts';
import { Refusal } from '#shared/messages/message.ts';
import { choosePath } from '../choose-path.ts';
import { dataDir, restart } from '../data-folder.ts';
import { logPageError, showLog } from '../log.ts';
import type { Services } from './services.ts';

export function desktopHandlers({ profile, window }: Services): Handlers<'desktop'> {
  // Kept here, since the page may not name a path.
  let picked: Relocation | undefined;

  return {
    'desktop.copy': (text) => clipboard.writeText(text),
    'desktop.editText': (command) => window.webContents[command](),
    'desktop.installation': () => ({
      version: app.getVersion(),
      electron: process.versions.electron,
      folder: profile.folder,
      isFolderFixed: dataDir !== undefined,
    }),
    'desktop.logError': logPageError,
    'desktop.showLog': showLog,
    async 'desktop.showFolder'() {
      const detail = await shell.openPath(profile.folder);
      if (detail) throw new Refusal('folder.cannotShow', { folder: profile.folder, detail });
    },
    async 'desktop.pickFolder'(kind) {
      picked = undefined;
      if (dataDir !== undefined) throw new Refusal('folder.fixed');
      const folder = await choosePath(window, {
        properties: ['openDirectory', 'createDirectory'],
      });
      if (folder) picked = planRelocation(profile, folder, kind);
      return picked;
    },
    async 'desktop.relocate'() {
      const relocation = picked;
      picked = undefined;
      if (!relocation) throw new Refusal('app.badCall', { call: 'desktop.relocate' });
      window.webContents.session.flushStorageData();
      await relocate(profile, relocation);
      chooseFolder(relocation.folder);
      restart();
    },
  };
}
