import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { app, dialog } from 'electron';
import { chooseFolder, usualFolder, type MissingFolder } from '#main/profile/folder.ts';
import { languageFor } from '#shared/messages/language.ts';

// Not strict: the other switches are Chromium's.
const { values } = parseArgs({
  args: process.argv.slice(1),
  options: { 'data-dir': { type: 'string' } },
  strict: false,
});

/** The folder named on the command line. */
export const dataDir = (typeof values['data-dir'] === 'string' && values['data-dir']) || undefined;

export function restart(): void {
  // An AppImage runs from a mount that goes away with it.
  const { APPIMAGE } = process.env;
  app.relaunch(APPIMAGE ? { execPath: APPIMAGE, args: process.argv.slice(1) } : undefined);
  app.quit();
}

/** Runs instead of the app when the folder that the player chose is not there. */
export async function askAboutFolder({ reason }: MissingFolder): Promise<void> {
  app.setPath('userData', join(usualFolder(), 'window'));
  const { translate } = await import('#shared/messages/translate.ts');
  await app.whenReady();
  const language = languageFor(app.getLocale());
  const choices = ['folder.tryAgain', 'folder.useUsual', 'app.quit'] as const;
  const { response } = await dialog.showMessageBox({
    type: 'warning',
    message: translate(language, 'app.cannotStart'),
    detail: translate(language, reason.key, reason.params),
    buttons: choices.map((key) => translate(language, key)),
    cancelId: choices.indexOf('app.quit'),
  });
  if (choices[response] === 'app.quit') return app.exit(2);
  if (choices[response] === 'folder.useUsual') chooseFolder(usualFolder());
  restart();
}
