import { languageFor, type Language } from '#shared/messages/language.ts';
import { addWordings } from '#shared/messages/wording.ts';
import type { Settings } from '#shared/settings.ts';
import { call, listen } from './api.ts';

const WORDINGS = {
  en: async () => (await import('#shared/messages/en/index.ts')).en,
  fr: async () => (await import('#shared/messages/fr/index.ts')).fr,
};

let current = $state.raw<Settings>();
let latest: Settings | undefined;

export const resolveLanguage = (chosen: Settings['language']): Language =>
  chosen === 'system' ? languageFor(navigator.language) : chosen;

async function loadLanguage(chosen: Settings['language']): Promise<void> {
  const language = resolveLanguage(chosen);
  addWordings(language, await WORDINGS[language]());
}

/** A change of language takes effect once its messages have arrived. */
async function apply(changed: Settings): Promise<void> {
  latest = changed;
  if (changed.language !== current?.language) await loadLanguage(changed.language);
  if (changed === latest || !current) current = changed;
}

export async function loadSettings(): Promise<void> {
  listen('settings.changed', (changed) => void apply(changed));
  // The likeliest, while the main process is still starting.
  void loadLanguage('system');
  await apply(await call('settings.get'));
}

export function settings(): Settings {
  if (!current) throw new Error('Settings are read before the first screen is mounted.');
  return current;
}
