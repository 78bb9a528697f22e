import { COMMANDS, type Command } from '#shared/desktop/commands.ts';
import { t } from './i18n.ts';

export const isMac = navigator.userAgent.includes('Macintosh');

/** An accelerator, as this system's keyboards and the app's language name its keys. */
export function nameKeys(accelerator: string): string {
  const names: Record<string, string> = isMac
    ? { CmdOrCtrl: '⌘', Shift: '⇧', Plus: '+' }
    : { CmdOrCtrl: 'Ctrl', Shift: t('shortcuts.shift'), Plus: '+' };
  return accelerator
    .split('+')
    .map((key) => names[key] ?? key)
    .join(isMac ? '' : '+');
}

export function keysOf(command: Command): string {
  return nameKeys(command === 'redo' && !isMac ? 'CmdOrCtrl+Y' : (COMMANDS[command].keys ?? ''));
}
