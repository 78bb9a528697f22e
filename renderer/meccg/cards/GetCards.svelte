<!-- @component The buttons that bring in the card database, and its credit. -->
<script lang="ts" module>
  /** An import goes on while another tab is shown. */
  let running = $state(false);
</script>

<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import { call } from '../../app/api.ts';
  import { t } from '../../app/i18n.ts';
  import { explain, toast } from '../../app/toasts.svelte.ts';
  import { database, loadDatabase } from './database.svelte.ts';

  let failure = $state<unknown>();
  const first = $derived(database().cards.length === 0);

  async function start(from: 'download' | 'file'): Promise<void> {
    running = true;
    failure = undefined;
    try {
      const count = await call('meccg.importCards', from);
      if (count === undefined) return;
      await loadDatabase();
      toast(t('meccg.cards.imported', { count }));
    } catch (error) {
      failure = error;
    } finally {
      running = false;
    }
  }
</script>

<section class={['meccg-stack', { panel: first }]}>
  {#if first}
    <h2>{t('meccg.cards.offer.title')}</h2>
    <p>{t('meccg.cards.offer')}</p>
  {/if}
  <div class="meccg-row">
    {#if running}
      <label>{t('meccg.cards.fetching')} <progress></progress></label>
      <button onclick={() => call('meccg.cancelImport')}>{t('ui.cancel')}</button>
    {:else}
      <button class={first ? 'primary' : 'small'} onclick={() => start('download')}>
        <Download />{t(first ? 'meccg.cards.download' : 'catalogue.downloadAgain')}
      </button>
      <button class={{ small: !first }} onclick={() => start('file')}>
        <FolderOpen />{t('meccg.cards.fromFile')}
      </button>
    {/if}
  </div>
  {#if failure}
    <p class="meccg-alert" role="alert">{t('catalogue.failed', { reason: explain(failure) })}</p>
  {/if}
  <p class="meccg-note">{t('meccg.cards.credit')}</p>
</section>

<style>
  .panel {
    max-width: 40rem;
    margin: var(--space-5) auto;
    padding: var(--space-5);
  }
</style>
