<!-- @component Language, theme and zoom. -->
<script lang="ts">
  import { ZOOMS } from '#shared/desktop/commands.ts';
  import { LANGUAGES } from '#shared/messages/language.ts';
  import type { Settings } from '#shared/settings.ts';
  import { call } from './api.ts';
  import { t } from './i18n.ts';
  import { settings } from './settings.svelte.ts';

  const THEMES: Settings['theme'][] = ['dark', 'light', 'system'];
  // Each in its own tongue, for whoever cannot read the current one.
  const LANGUAGE_NAMES = { en: 'English', fr: 'Français' };
  const id = $props.id();
</script>

<div>
  <label for="{id}-language">{t('ui.language')}</label>
  <select
    id="{id}-language"
    bind:value={() => settings().language, (language) => call('settings.set', { language })}
  >
    <option value="system">{t('ui.language.system')}</option>
    {#each LANGUAGES as language (language)}
      <option value={language} lang={language}>{LANGUAGE_NAMES[language]}</option>
    {/each}
  </select>
  <label for="{id}-theme">{t('ui.theme')}</label>
  <select
    id="{id}-theme"
    bind:value={() => settings().theme, (theme) => call('settings.set', { theme })}
  >
    {#each THEMES as theme (theme)}
      <option value={theme}>{t(`ui.theme.${theme}`)}</option>
    {/each}
  </select>
  <label for="{id}-zoom">{t('settings.zoom')}</label>
  <select
    id="{id}-zoom"
    bind:value={() => settings().zoom, (zoom) => call('settings.set', { zoom })}
  >
    {#each ZOOMS as zoom (zoom)}
      <option value={zoom}>{t('settings.percent', { n: zoom / 100 })}</option>
    {/each}
  </select>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: auto minmax(0, 14rem);
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2) var(--space-4);
    padding: var(--preferences-padding, 0);
  }
</style>
