<!-- @component Where card pictures come from. -->
<script lang="ts">
  import { ART_CHOICES } from '#shared/cards/art.ts';
  import { call } from '../app/api.ts';
  import { t } from '../app/i18n.ts';
  import { settings } from '../app/settings.svelte.ts';
  import { toast } from '../app/toasts.svelte.ts';

  async function chooseArtFolder(): Promise<void> {
    const count = await call('cards.chooseArtFolder');
    if (count === undefined) return;
    if (settings().art === 'off') await call('settings.set', { art: 'folder' });
    toast(t('catalogue.art.found', { count }));
  }
</script>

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

<style>
  .line {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
</style>
