<!-- @component How many cards were found, their order, and list or grid. -->
<script lang="ts">
  import LayoutGrid from '@lucide/svelte/icons/layout-grid';
  import List from '@lucide/svelte/icons/list';
  import { SORTS } from '#shared/search/search.ts';
  import { t } from '../app/i18n.ts';
  import type { CardSearch } from './search.svelte.ts';

  let { search }: { search: CardSearch } = $props();

  const VIEWS = [
    ['list', List],
    ['grid', LayoutGrid],
  ] as const;
</script>

<div class="bar">
  <span class="muted" role="status">{t('search.count', { count: search.results.length })}</span>
  {#if !search.isBlank}
    <button class="quiet small" onclick={() => search.clear()}>{t('search.clear')}</button>
  {/if}
  <select aria-label={t('search.sort')} bind:value={search.sort}>
    {#each SORTS as sort (sort)}<option value={sort}>{t(`search.sort.${sort}`)}</option>{/each}
  </select>
  {#each VIEWS as [view, Picture] (view)}
    <button
      class="quiet small icon"
      title={t(`search.view.${view}`)}
      aria-label={t(`search.view.${view}`)}
      aria-pressed={search.view === view}
      onclick={() => (search.view = view)}
    >
      <Picture />
    </button>
  {/each}
</div>

<style>
  .bar {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    padding-bottom: var(--space-1);
    border-bottom: 1px solid var(--line);
    font-size: var(--text-small);
  }
  select {
    min-height: 1.9em;
    margin-left: auto;
    padding-block: 0;
    border-color: var(--line);
  }
</style>
