import type { Handlers } from '#shared/ipc/contract.ts';
import { notify } from '../ipc.ts';
import type { Services } from './services.ts';

export function settingsHandlers({ settings, window }: Services): Handlers<'settings'> {
  settings.follow((now) => notify(window, 'settings.changed', now));
  return {
    'settings.get': () => settings.read(),
    'settings.set': (changes) => settings.change(changes),
  };
}
