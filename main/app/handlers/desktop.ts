import { clipboard } from 'electron';
import type { Handlers } from '#shared/ipc/contract.ts';

export function desktopHandlers(): Handlers<'desktop'> {
  return {
    'desktop.copy': (text) => clipboard.writeText(text),
  };
}
