<!-- @component Where the player's data is, and the ways to change that. -->
<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import type { Relocation } from '#shared/ipc/desktop.ts';
  import { call } from '../app/api.ts';
  import { t } from '../app/i18n.ts';
  import Dialog from '../components/Dialog.svelte';

  let picked = $state.raw<Relocation>();
  let isWorking = $state(false);

  async function pick(kind: Relocation['kind']): Promise<void> {
    picked = await call('desktop.pickFolder', kind);
  }

  function cancel(): void {
    if (!isWorking) picked = undefined;
  }

  async function relocate(): Promise<void> {
    isWorking = true;
    try {
      await call('desktop.relocate');
    } finally {
      isWorking = false;
      picked = undefined;
    }
  }
</script>

{#await call('desktop.installation') then { folder, isFolderFixed }}
  <p class="muted">{t('folder.explained')}</p>
  <p class="path" data-folder>{folder}</p>
  <div class="buttons">
    <button onclick={() => call('desktop.showFolder')}><FolderOpen />{t('folder.show')}</button>
    <button disabled={isFolderFixed} onclick={() => pick('move')}>{t('folder.move')}</button>
    <button disabled={isFolderFixed} onclick={() => pick('use')}>{t('folder.use')}</button>
  </div>
  {#if isFolderFixed}<p class="muted note">{t('folder.fixed')}</p>{/if}
{/await}

{#if picked}
  {const { kind, folder, hasData } = $derived(picked)}
  <Dialog title={t(`folder.${kind}.ask`)} width="34rem" onclose={cancel}>
    <div class="question">
      <p>{t(kind === 'use' && !hasData ? 'folder.use.empty' : `folder.${kind}.explained`)}</p>
      <p class="path">{folder}</p>
      <p class="muted" role="status">{t(isWorking ? 'folder.working' : 'folder.kept')}</p>
    </div>
    {#snippet actions()}
      <button disabled={isWorking} onclick={cancel}>{t('ui.cancel')}</button>
      <button class="primary" disabled={isWorking} onclick={relocate}>
        {t(`folder.${kind}.confirm`)}
      </button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .path {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--surface-sunken);
    overflow-wrap: anywhere;
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
  .note {
    font-size: var(--text-small);
  }
  .question {
    display: grid;
    gap: var(--space-3);
  }
</style>
