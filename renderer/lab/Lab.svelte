<!-- @component The playtest lab: what to play on the left, and its report on the right. -->
<script lang="ts">
  import FlaskConical from '@lucide/svelte/icons/flask-conical';
  import { onDestroy, untrack } from 'svelte';
  import type { Plan, Playtest, PlaytestProgress, PlaytestSummary } from '#shared/lab/playtest.ts';
  import { call, listen } from '../app/api.ts';
  import { say, t } from '../app/i18n.ts';
  import { toast } from '../app/toasts.svelte.ts';
  import { loadCardPool } from '../cards/pool.svelte.ts';
  import EmptyState from '../components/EmptyState.svelte';
  import History from './History.svelte';
  import PlanForm from './PlanForm.svelte';
  import PlaytestReport from './PlaytestReport.svelte';

  /** The key of a deck to test. */
  let { deck }: { deck?: string } = $props();

  let history = $state.raw<PlaytestSummary[]>();
  let shown = $state.raw<Playtest>();
  /** A short playtest can end before the call that started it has returned. */
  let latest: PlaytestProgress | undefined;

  function show(playtest: Playtest): void {
    shown = latest?.id === playtest.id ? { ...playtest, ...latest } : playtest;
  }

  async function refresh(): Promise<void> {
    history = await call('lab.list');
  }

  async function open(id: number): Promise<void> {
    show(await call('lab.open', { id }));
  }

  async function start(plan: Plan): Promise<void> {
    show(await call('lab.start', plan));
    await refresh();
  }

  async function remove(id: number): Promise<void> {
    await call('lab.delete', { id });
    if (shown?.id === id) shown = undefined;
    await refresh();
  }

  async function load(): Promise<void> {
    await Promise.all([refresh(), loadCardPool()]);
    if (history?.[0] && !shown && !untrack(() => deck)) await open(history[0].id);
  }
  void load();

  onDestroy(
    listen('lab.progress', (progress) => {
      latest = progress;
      if (shown) show(shown);
      if (!progress.running) void refresh();
    }),
  );
  onDestroy(listen('lab.failed', (reason) => toast(say(reason), { kind: 'error' })));
</script>

<div class="lab">
  <aside>
    <PlanForm {deck} onstart={start} />
    {#if history?.length}<History
        {history}
        current={shown?.id}
        onopen={open}
        onremove={remove}
      />{/if}
  </aside>
  {#if shown}
    {#key shown.id}<PlaytestReport playtest={shown} />{/key}
  {:else if history}
    <EmptyState level={1} title={t('lab.title')} text={t('lab.empty')}>
      {#snippet icon()}<FlaskConical />{/snippet}
    </EmptyState>
  {/if}
</div>

<style>
  .lab {
    display: grid;
    grid-template: 100% / 21rem minmax(0, 1fr);
    height: 100%;
  }
  aside {
    display: grid;
    grid-template-columns: 100%;
    align-content: start;
    gap: var(--space-4);
    padding: var(--space-3) var(--space-4);
    overflow-y: auto;
    border-right: 1px solid var(--line);
    background: var(--surface);
  }
</style>
