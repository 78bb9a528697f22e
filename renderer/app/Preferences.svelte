<script lang="ts">
  import { LANGUAGES } from '#shared/messages/language.ts';
  import type { Settings } from '#shared/settings.ts';
  import { call } from './api.ts';
  import { t } from './i18n.ts';
  import { settings } from './settings.svelte.ts';

  const THEMES: Settings['theme'][] = ['dark', 'light', 'system'];
  // Each in its own tongue, for whoever cannot read the current one.
  const LANGUAGE_NAMES = { en: 'English', fr: 'Français' };
</script>

<select
  aria-label={t('ui.language')}
  bind:value={() => settings().language, (language) => call('settings.set', { language })}
>
  <option value="system">{t('ui.language.system')}</option>
  {#each LANGUAGES as language (language)}
    <option value={language} lang={language}>{LANGUAGE_NAMES[language]}</option>
  {/each}
</select>
<select
  aria-label={t('ui.theme')}
  bind:value={() => settings().theme, (theme) => call('settings.set', { theme })}
>
  {#each THEMES as theme (theme)}
    <option value={theme}>{t(`ui.theme.${theme}`)}</option>
  {/each}
</select>

<style>
  select {
    border-color: var(--line);
    color: var(--text-muted);
    font-size: var(--text-small);
    field-sizing: content;
  }
</style>
