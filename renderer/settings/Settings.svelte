<script lang="ts">
  import { TIPS } from '#shared/desktop/tips.ts';
  import { call } from '../app/api.ts';
  import { t } from '../app/i18n.ts';
  import { go } from '../app/navigation.svelte.ts';
  import Preferences from '../app/Preferences.svelte';
  import { settings } from '../app/settings.svelte.ts';
  import { shortcutSheet } from '../app/shortcut-sheet.svelte.ts';
  import ArtChoice from '../cards/ArtChoice.svelte';
  import { stopsLoaded } from '../table/stops.svelte.ts';
  import StopsDialog from '../table/StopsDialog.svelte';
  import DataFolder from './DataFolder.svelte';

  let showsStops = $state(false);
  const tipsLeft = $derived(TIPS.filter((tip) => !settings().tipsSeen.includes(tip)).length);
</script>

<div class="page">
  <header>
    <h1>{t('settings.title')}</h1>
    <button class="quiet" onclick={() => (shortcutSheet.isOpen = true)}>
      {t('shortcuts.title')}
    </button>
    <button class="quiet" onclick={() => go('about')}>{t('about.title')}</button>
  </header>
  <div class="panels">
    <section class="panel">
      <h2>{t('settings.looks')}</h2>
      <Preferences />
    </section>
    <section class="panel">
      <h2>{t('settings.table')}</h2>
      <div class="line">
        <p><b>{t('stops.title')}</b> <span class="muted">{t('settings.stops.explained')}</span></p>
        <button onclick={() => stopsLoaded.then(() => (showsStops = true))}>
          {t('settings.stops.change')}
        </button>
        <p>
          <b>{t('settings.tips')}</b>
          <span class="muted" role="status">{t('settings.tips.left', { n: tipsLeft })}</span>
        </p>
        <button onclick={() => call('settings.set', { tipsSeen: [] })}>
          {t('settings.tips.again')}
        </button>
      </div>
    </section>
    <section class="panel">
      <h2>{t('catalogue.art')}</h2>
      <ArtChoice />
    </section>
    <section class="panel">
      <div class="line">
        <h2>{t('settings.data')}</h2>
        <button onclick={() => go('backups')}>{t('settings.backups')}</button>
      </div>
      <DataFolder />
    </section>
  </div>
</div>

{#if showsStops}<StopsDialog onclose={() => (showsStops = false)} />{/if}

<style>
  header {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    margin-bottom: var(--space-4);
  }
  h1 {
    flex: 1;
  }
  .panels {
    display: grid;
    grid-template-columns: minmax(0, 5fr) minmax(0, 6fr);
    gap: var(--space-4);
  }
  section {
    display: grid;
    grid-template-columns: 100%;
    align-content: start;
    gap: var(--space-3);
    padding: var(--space-4) var(--space-5) var(--space-5);
  }
  .line {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    gap: var(--space-3) var(--space-4);
  }
  b {
    display: block;
  }
</style>
