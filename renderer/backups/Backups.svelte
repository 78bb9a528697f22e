<!-- @component Backing up to a file, restoring from one, and the backups that Mathom keeps. -->
<script lang="ts">
  import ArchiveArrowUp from '@lucide/svelte/icons/archive-arrow-up';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Save from '@lucide/svelte/icons/save';
  import { onMount } from 'svelte';
  import {
    countMessages,
    type BackupsOverview,
    type Counts,
    type RestorePreview,
  } from '#shared/backups.ts';
  import type { MessageKey } from '#shared/messages/message.ts';
  import { call } from '../app/api.ts';
  import { say, t } from '../app/i18n.ts';
  import { showFailure, toast } from '../app/toasts.svelte.ts';
  import RestoreDialog from './RestoreDialog.svelte';

  let { start }: { start?: 'backUp' | 'restore' } = $props();

  let overview = $state.raw<BackupsOverview>();
  let preview = $state.raw<RestorePreview>();
  let working = $state<MessageKey>();

  /** A line breaks only between two counts. */
  const inWords = (counts: Counts): string =>
    countMessages(counts)
      .map((count) => say(count).replaceAll(' ', '\u00a0'))
      .join('\u00a0· ') || t('backups.nothing');

  async function refresh(): Promise<void> {
    overview = await call('backups.overview');
  }

  /** The buttons stay enabled meanwhile, so that the keyboard keeps its place. */
  async function work(status: MessageKey, task: () => Promise<void>): Promise<void> {
    if (working) return;
    working = status;
    try {
      await task();
    } catch (error) {
      showFailure(error);
    } finally {
      working = undefined;
      await refresh();
    }
  }

  const backUp = (): Promise<void> =>
    work('backups.writing', async () => {
      const name = await call('backups.backUp');
      if (name) toast(t('backups.written', { name }));
    });

  const check = (snapshot?: string): Promise<void> =>
    work('backups.checking', async () => {
      preview = await call('backups.preview', snapshot);
    });

  onMount(() => {
    void refresh();
    if (start) void (start === 'backUp' ? backUp() : check());
  });
</script>

<div class="page">
  <header>
    <h1>{t('backups.title')}</h1>
    <p class="muted" role="status">{working && t(working)}</p>
  </header>
  {#if overview}
    {const { now, snapshots, folder, failure } = $derived(overview)}
    <section class="panel yours">
      <div>
        <h2>{t('backups.yours')}</h2>
        <p class="holdings">{now ? inWords(now) : t('backups.unreadableData')}</p>
        <p class="muted">{t('backups.explained')}</p>
      </div>
      <div class="buttons">
        <button class="primary" onclick={backUp}><Save /> {t('backups.backUp')}</button>
        <button onclick={() => check()}><ArchiveArrowUp /> {t('backups.restoreFile')}</button>
      </div>
    </section>

    <section>
      <header>
        <div>
          <h2>{t('backups.automatic')}</h2>
          <p class="muted">{t('backups.automatic.explained')}</p>
        </div>
        <button class="quiet" title={folder} onclick={() => call('backups.showFolder')}>
          <FolderOpen />
          {t('backups.showFolder')}
        </button>
      </header>
      {#if failure}
        <p class="failure" role="alert">{t('backups.automaticFailed', { reason: say(failure) })}</p>
      {/if}
      <ul>
        {#each snapshots as { name, reason, createdAt: date, counts, bytes } (name)}
          <li>
            <div>
              <h3>{t('backups.when', { date })}</h3>
              <p class="muted small">
                {t(`backups.reason.${reason}`)} ·
                {t('backups.size', { megabytes: Math.max(0.1, bytes / 1e6) })}
              </p>
            </div>
            <p>{inWords(counts)}</p>
            <button aria-label={t('backups.restoreOf', { date })} onclick={() => check(name)}>
              {t('backups.restore')}
            </button>
          </li>
        {:else}
          <li class="muted none">{t('backups.none')}</li>
        {/each}
      </ul>
    </section>
  {/if}
</div>

{#if preview}<RestoreDialog {preview} onclose={() => (preview = undefined)} />{/if}

<style>
  header,
  .yours {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-6);
  }
  header {
    margin-bottom: var(--space-3);
  }
  header button,
  .buttons {
    flex: none;
  }
  .yours {
    margin-bottom: var(--space-5);
    padding: var(--space-5);
  }
  .holdings {
    margin-block: var(--space-2);
    color: var(--accent);
    font: var(--text-large) / 1.3 var(--serif);
    font-variant-numeric: lining-nums;
  }
  .buttons {
    display: grid;
    gap: var(--space-2);
  }
  .failure {
    margin-bottom: var(--space-3);
    color: var(--danger);
  }
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    display: grid;
    grid-template-columns: 15rem 1fr auto;
    align-items: center;
    gap: var(--space-4);
    padding-block: var(--space-3);
    border-top: 1px solid var(--line);
  }
  .none {
    display: block;
  }
  .small {
    font-size: var(--text-small);
  }
</style>
