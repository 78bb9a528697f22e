<!-- @component A search's results, as a list or a grid. Its parent must give it a height. -->
<script lang="ts">
  import { tick, untrack, type Snippet } from 'svelte';
  import { VList, type VListHandle } from 'virtua/svelte';
  import type { PoolCard } from '#shared/cards/pool.ts';
  import { t } from '../app/i18n.ts';
  import Card from '../components/Card.svelte';
  import { previews } from '../components/preview.svelte.ts';
  import CardRow from './CardRow.svelte';
  import ResultsBar from './ResultsBar.svelte';
  import type { CardSearch } from './search.svelte.ts';

  interface Props {
    search: CardSearch;
    /** Drawn at the start of each row, or under each card of the grid. */
    controls?: Snippet<[card: PoolCard]>;
    /** Whether hovering a result shows it large. */
    preview?: boolean;
    /** Sees each key pressed on a result; `search.active` is that result. */
    onkeydown?: (event: KeyboardEvent) => void;
  }

  let { search, controls, preview = true, onkeydown }: Props = $props();

  const CELL_REMS = 8.75;
  const rem = (): number => parseFloat(getComputedStyle(document.documentElement).fontSize);

  let list = $state<VListHandle>();
  let frame = $state<HTMLElement>();
  let width = $state(0);

  const isGrid = $derived(search.view === 'grid');
  const columns = $derived(isGrid ? Math.max(1, Math.floor(width / rem() / CELL_REMS)) : 1);
  const lineCount = $derived(Math.ceil(search.results.length / columns));
  // Lines are kept by place rather than by card, so that a keystroke redraws text and builds little.
  const lines = $derived(Array.from({ length: lineCount }, (_, line) => line * columns));
  const activeLine = $derived(Math.floor(search.index / columns));

  $effect(() => {
    void [search.text, search.chips, search.sort];
    const line = activeLine;
    untrack(() => {
      if (line > 0) list?.scrollToIndex(line, { align: 'nearest' });
      else if (list?.getScrollOffset()) list.scrollTo(0);
    });
  });

  async function press(event: KeyboardEvent): Promise<void> {
    onkeydown?.(event);
    const step = {
      ArrowDown: columns,
      ArrowUp: -columns,
      PageDown: 10,
      PageUp: -10,
      Home: -search.index,
      End: search.results.length,
      ...(isGrid && { ArrowRight: 1, ArrowLeft: -1 }),
    }[event.key];
    if (event.defaultPrevented || step === undefined) return;
    event.preventDefault();
    search.index += step;
    await tick();
    // A far result is drawn only once the list has scrolled to it.
    for (let frames = 0; frames < 30; frames++) {
      const active = frame?.querySelector<HTMLElement>('.active > .result');
      active?.focus({ preventScroll: true });
      if (active === document.activeElement) return;
      await new Promise(requestAnimationFrame);
    }
  }
</script>

<div class="results" bind:this={frame} bind:clientWidth={width}>
  <ResultsBar {search} />
  {#if lines.length === 0}
    <p class="muted">{t(search.lacksCollection ? 'search.noCollection' : 'search.none')}</p>
  {:else}
    {#key isGrid}
      <VList
        bind:this={list}
        data={lines}
        bufferSize={30}
        itemSize={rem() * (isGrid ? 11 : 2.1)}
        role="list"
        aria-label={t('search.results')}
        style="flex: 1"
      >
        {#snippet children(first)}
          <div class={isGrid ? 'grid' : 'list'} style:--columns={columns}>
            {#each search.results.slice(first, first + columns) as card, column (column)}
              {const active = $derived(first + column === search.index)}
              <div class={['item', { active }]} role="listitem">
                <button
                  class="plain result"
                  tabindex={active ? 0 : -1}
                  aria-current={active}
                  onclick={() => (search.index = first + column)}
                  onkeydown={press}
                  {@attach preview && previews(card)}
                >
                  {#if isGrid}<Card {card} preview={false} />{:else}<CardRow {card} />{/if}
                </button>
                {@render controls?.(card)}
              </div>
            {/each}
          </div>
        {/snippet}
      </VList>
    {/key}
  {/if}
</div>

<style>
  .results {
    container-type: inline-size;
    display: flex;
    flex: 1;
    flex-direction: column;
    height: 100%;
    min-height: 0;
  }
  p {
    padding: var(--space-6);
    text-align: center;
  }
  .item {
    display: flex;
    align-items: center;
    border-radius: var(--radius);
    contain: layout style;
  }
  .item:hover {
    background: var(--hover);
  }
  .item.active {
    background: var(--accent-soft);
  }
  .list .item {
    flex-direction: row-reverse;
    gap: var(--space-2);
    height: 2.1rem;
    contain: strict;
    padding-inline: var(--space-2);
  }
  .list .result {
    flex: 1;
    align-self: stretch;
    min-width: 0;
    outline-offset: -2px;
  }
  .grid {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    --card-font: 0.97rem;
  }
  .grid .item {
    flex-direction: column;
    gap: var(--space-1);
    padding-block: 0.4rem;
  }
  .grid .active {
    box-shadow: inset 0 0 0 1px var(--accent);
  }
</style>
