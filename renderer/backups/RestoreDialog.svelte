<!-- @component What a restore will replace, beside what it will bring. -->
<script lang="ts">
  import { HOLDINGS, type RestorePreview } from '#shared/backups.ts';
  import { call } from '../app/api.ts';
  import { t } from '../app/i18n.ts';
  import { explain } from '../app/toasts.svelte.ts';
  import Dialog from '../components/Dialog.svelte';

  let { preview, onclose }: { preview: RestorePreview; onclose: () => void } = $props();

  let cancel = $state<HTMLButtonElement>();
  let isRestoring = $state(false);
  let failure = $state<string>();

  const { now, counts } = $derived(preview);
  const kinds = $derived(
    HOLDINGS.filter((kind) => kind === 'decks' || counts[kind] || now?.[kind]),
  );

  /** When it works, the window is loaded again. */
  async function restore(): Promise<void> {
    isRestoring = true;
    failure = undefined;
    try {
      await call('backups.restore');
    } catch (error) {
      failure = explain(error);
      isRestoring = false;
    }
  }
</script>

<Dialog
  title={t('backups.confirm.title')}
  width="36rem"
  focus={() => cancel}
  onclose={() => isRestoring || onclose()}
>
  <div class="stack">
    <p>{t('backups.confirm.explained', { date: preview.createdAt })}</p>
    <table>
      <thead>
        <tr>
          <td></td>
          <th scope="col" class="eyebrow">{t('backups.confirm.now')}</th>
          <th scope="col" class="eyebrow">{t('backups.confirm.inBackup')}</th>
          <td></td>
        </tr>
      </thead>
      <tbody>
        {#each kinds as kind (kind)}
          {const fewer = $derived((now?.[kind] ?? 0) - counts[kind])}
          <tr>
            <th scope="row">{t(`backups.kind.${kind}`)}</th>
            <td>{now ? t('backups.number', { count: now[kind] }) : '?'}</td>
            <td><strong>{t('backups.number', { count: counts[kind] })}</strong></td>
            <td class="fewer">{fewer > 0 ? t('backups.confirm.fewer', { fewer }) : ''}</td>
          </tr>
        {/each}
      </tbody>
    </table>
    <p class="muted">{t(now ? 'backups.confirm.undoable' : 'backups.confirm.damaged')}</p>
    {#if failure}<p class="failure" role="alert">{failure}</p>{/if}
  </div>
  {#snippet actions()}
    <button bind:this={cancel} disabled={isRestoring} onclick={onclose}>{t('ui.cancel')}</button>
    <button class="primary" disabled={isRestoring} onclick={restore}>
      {t(isRestoring ? 'backups.restoring' : 'backups.confirm.replace')}
    </button>
  {/snippet}
</Dialog>

<style>
  .stack {
    display: grid;
    gap: var(--space-3);
  }
  table {
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  tr {
    border-bottom: 1px solid var(--line);
  }
  td,
  th {
    padding-block: var(--space-1);
    text-align: right;
  }
  th[scope='row'] {
    font-weight: normal;
    text-align: left;
  }
  .fewer {
    padding-left: var(--space-3);
    text-align: left;
    color: var(--warning);
    font-size: var(--text-small);
  }
  .failure {
    color: var(--danger);
    overflow-wrap: anywhere;
  }
</style>
