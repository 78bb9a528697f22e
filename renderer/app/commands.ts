// What the native menus ask of the page.
import type { PageCommand } from '#shared/desktop/commands.ts';
import { closeGlossary, openGlossary } from '../glossary/glossary.svelte.ts';
import { call } from './api.ts';
import { go } from './navigation.svelte.ts';
import { shortcutSheet } from './shortcut-sheet.svelte.ts';

/** The table and the editor take it as they take its keys; otherwise it is for the text in hand. */
async function edit(command: 'undo' | 'redo'): Promise<void> {
  const key = command === 'undo' ? 'z' : 'y';
  const press = new KeyboardEvent('keydown', {
    key,
    ctrlKey: true,
    bubbles: true,
    cancelable: true,
  });
  const isFree = (document.activeElement ?? document.body).dispatchEvent(press);
  if (isFree) await call('desktop.editText', command);
}

export function runCommand(command: PageCommand): Promise<void> | void {
  if (command === 'undo' || command === 'redo') return edit(command);
  shortcutSheet.isOpen = command === 'shortcuts';
  if (command === 'glossary') return openGlossary();
  closeGlossary();
  if (command === 'shortcuts') return;
  if (command === 'newDeck') return go('editor');
  if (command === 'backUp' || command === 'restore') return go('backups', { start: command });
  return go(command);
}
