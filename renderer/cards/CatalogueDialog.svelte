<script lang="ts">
  import { call } from '../app/api.ts';
  import { t } from '../app/i18n.ts';
  import { settings } from '../app/settings.svelte.ts';
  import Dialog from '../components/Dialog.svelte';
  import ArtChoice from './ArtChoice.svelte';
  import ImportCatalogue from './ImportCatalogue.svelte';

  let { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title={t('catalogue.title')} width="36rem" {onclose}>
  <div class="sections">
    <ImportCatalogue />
    <label>
      <input
        type="checkbox"
        bind:checked={() => settings().fanCards, (fanCards) => call('settings.set', { fanCards })}
      />
      {t('catalogue.fanCards')}
    </label>
    <section>
      <h3>{t('catalogue.art')}</h3>
      <ArtChoice />
    </section>
    <p class="muted credits">{t('catalogue.credits')}</p>
  </div>
</Dialog>

<style>
  .sections,
  section {
    display: grid;
    gap: var(--space-4);
  }
  section {
    gap: var(--space-2);
    padding-block: var(--space-4);
    border-block: 1px solid var(--line);
  }
  .credits {
    font-size: var(--text-small);
  }
</style>
