<script lang="ts" module>
  import { CardSearch } from './search.svelte.ts';

  // Outside the screen, so that the search is as it was left when the player comes back.
  const search = new CardSearch();
  search.view = 'grid';
</script>

<script lang="ts">
  import Library from '@lucide/svelte/icons/library-big';
  import { onMount } from 'svelte';
  import type { CardType } from '#shared/cards/card.ts';
  import { t } from '../app/i18n.ts';
  import CardDetails from './CardDetails.svelte';
  import CardResults from './CardResults.svelte';
  import CatalogueDialog from './CatalogueDialog.svelte';
  import FilterChips from './FilterChips.svelte';
  import ImportCatalogue from './ImportCatalogue.svelte';
  import { importing } from './importing.svelte.ts';
  import { loadCardPool } from './pool.svelte.ts';
  import SearchBox from './SearchBox.svelte';

  const TYPES: CardType[] = [
    ...(['hero', 'ally', 'attachment', 'event', 'contract'] as const),
    ...(['enemy', 'location', 'treachery', 'objective', 'quest'] as const),
  ];

  let box = $state<{ focus(): void }>();
  let showCatalogue = $state(false);
  const isIncomplete = $derived(
    importing.report === null || importing.report?.missing.some((each) => !each.keptEarlier),
  );

  // It follows a moment later, so that typing and held arrow keys redraw only the results.
  let detailed = $state.raw(search.active);
  $effect(() => {
    const card = search.active;
    const timer = setTimeout(() => (detailed = card), 100);
    return () => clearTimeout(timer);
  });

  void importing.load();
  onMount(() => box?.focus());
</script>

<div class="browser">
  <div class="main">
    <header>
      <h1>{t('nav.cards')}</h1>
      <div><SearchBox {search} bind:this={box} /></div>
      <button onclick={() => (showCatalogue = true)}><Library />{t('catalogue.title')}</button>
    </header>
    {#if isIncomplete && !showCatalogue}<div class="panel"><ImportCatalogue /></div>{/if}
    <FilterChips {search} types={TYPES} />
    {#await loadCardPool() then}<CardResults {search} preview={search.view === 'grid'} />{/await}
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <aside aria-label={t('cards.details')} tabindex="0">
    {#if detailed}<CardDetails card={detailed} />{/if}
  </aside>
</div>

{#if showCatalogue}<CatalogueDialog onclose={() => (showCatalogue = false)} />{/if}

<style>
  .browser {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 21.4rem;
    height: 100%;
  }
  .main {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    padding: var(--space-4) var(--space-4) 0 var(--space-5);
  }
  header {
    display: grid;
    grid-template-columns: auto 1fr auto;
    align-items: start;
    gap: var(--space-4);
  }
  .panel {
    padding-block: var(--space-2);
  }
  aside {
    contain: strict;
    overflow: hidden auto;
    padding: var(--space-4) 0 var(--space-4) 1.2rem;
    border-left: 1px solid var(--line);
    outline-offset: -2px;
    background: var(--surface);
  }
</style>
