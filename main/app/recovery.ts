import { app, dialog } from 'electron';
import { DamagedDatabase } from '#db/open.ts';
import { latestSnapshot, setAsideDamaged } from '#db/snapshots.ts';
import { reasonFor } from '#main/profile/failure.ts';
import { openProfile, type Profile } from '#main/profile/profile.ts';
import { languageFor } from '#shared/messages/language.ts';
import type { MessageKey, MessageParams } from '#shared/messages/message.ts';
import { translate } from '#shared/messages/translate.ts';

// The chosen language is in the database that would not open.
const t = (key: MessageKey, params?: MessageParams): string =>
  translate(languageFor(app.getLocale()), key, params);

/** Returns whether the player chose to go on. */
function offerRecovery(file: string): boolean {
  const snapshot = latestSnapshot(file);
  const useBackup = snapshot ? [t('profile.useBackup', { date: snapshot.takenAt })] : [];
  const buttons = [...useBackup, t('profile.startEmpty'), t('app.quit')];
  const quit = buttons.length - 1;
  const choice = dialog.showMessageBoxSync({
    type: 'warning',
    message: t('profile.damagedTitle'),
    detail: t('profile.damagedDetail', { file }),
    buttons,
    cancelId: quit,
  });
  if (choice === quit) return false;
  setAsideDamaged(file, choice === 0 ? snapshot : undefined);
  return true;
}

export function openProfileOrExplain(folder: string): Profile | undefined {
  try {
    return openProfile(folder);
  } catch (error) {
    if (error instanceof DamagedDatabase) {
      return offerRecovery(error.file) ? openProfileOrExplain(folder) : undefined;
    }
    const { key, params } = reasonFor(error);
    console.error(t(key, params));
    dialog.showErrorBox(t('app.cannotStart'), t(key, params));
    return undefined;
  }
}
