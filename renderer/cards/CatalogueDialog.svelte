<script lang="ts">
  import { ART_CHOICES } from '#shared/cards/art.ts';
  import { call } from '../app/api.ts';
  import { t } from '../app/i18n.ts';
  import { settings } from '../app/settings.svelte.ts';
  import { toast } from '../app/toasts.svelte.ts';
  import Dialog from '../components/Dialog.svelte';
  import ImportCatalogue from './ImportCatalogue.svelte';

  let { onclose }: { onclose: () => void } = $props();

  async function chooseArtFolder(): Promise<void> {
    const count = await call('cards.chooseArtFolder');
    if (count === undefined) return;
    if (settings().art === 'off') await call('settings.set', { art: 'folder' });
    toast(t('catalogue.art.found', { count }));
  }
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
      <p class="muted">{t('catalogue.art.explained')}</p>
      <div class="line">
        <select
          aria-label={t('catalogue.art')}
          bind:value={() => settings().art, (art) => call('settings.set', { art })}
        >
          {#each ART_CHOICES as choice (choice)}
            <option value={choice}>{t(`catalogue.art.${choice}`)}</option>
          {/each}
        </select>
        <button onclick={chooseArtFolder}>{t('catalogue.art.chooseFolder')}</button>
      </div>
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
  .line {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
  .credits {
    font-size: var(--text-small);
  }
</style>
