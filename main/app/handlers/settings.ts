import { nativeTheme, type BrowserWindow } from 'electron';
import { readSettings, writeSettings } from '#db/settings.ts';
import type { Profile } from '#main/profile/profile.ts';
import type { Handlers } from '#shared/ipc/contract.ts';
import { notify } from '../ipc.ts';

export function settingsHandlers({ db }: Profile, window: BrowserWindow): Handlers<'settings'> {
  return {
    'settings.get': () => readSettings(db),
    'settings.set'(changes) {
      writeSettings(db, changes);
      const settings = readSettings(db);
      nativeTheme.themeSource = settings.theme;
      notify(window, 'settings.changed', settings);
      return settings;
    },
  };
}
