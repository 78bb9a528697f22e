import { call, listen } from '../app/api.ts';
import { say, t } from '../app/i18n.ts';
import { go } from '../app/navigation.svelte.ts';
import { settings } from '../app/settings.svelte.ts';
import { toast } from '../app/toasts.svelte.ts';

/** What the window remembers that names no deck or game, and so still holds after a restore. */
const KEPT = ['savedSearches.1', 'table.stops.1', 'importText', 'exportFormat'];

/** Drafts and undo trails are kept by id, and an id may now be another deck's. */
async function dropDrafts(): Promise<void> {
  const { windowDb } = await import('../app/window-db.ts');
  await windowDb.preferences.where(':id').noneOf(KEPT).delete().catch(console.warn);
}

/** Finishes a restore, whether the window or the command made it. Runs before the first screen. */
export async function startBackups(): Promise<void> {
  listen('backups.failed', (reason) =>
    toast(t('backups.automaticFailed', { reason: say(reason) }), {
      kind: 'error',
      action: { label: t('backups.title'), run: () => go('backups') },
    }),
  );
  const { restoredFrom: date } = settings();
  if (date === null) return;
  await dropDrafts();
  await call('settings.set', { restoredFrom: null });
  toast(t('backups.restored', { date }));
}
