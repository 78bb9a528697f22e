<!-- @component The search box, its filters and its results. Its parent must give it a height. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { VList, type VListHandle } from 'virtua/svelte';
  import { ALIGNMENTS, CARD_TYPES, SETS, type MeccgCard } from '#shared/meccg/card.ts';
  import { t } from '../../app/i18n.ts';
  import CardLine from './CardLine.svelte';
  import { database } from './database.svelte.ts';
  import { byName } from './words.ts';

  interface Props {
    placeholder: string;
    /** Told of the highlighted result. */
    onactive: (card: MeccgCard | undefined) => void;
    admits?: (card: MeccgCard) => boolean;
    /** More chips. */
    filters?: Snippet;
    /** Drawn at the start of each row. */
    controls?: Snippet<[card: MeccgCard]>;
    /** Sees each key pressed in the box. If it takes the key, the next word starts a new search. */
    onkeydown?: (event: KeyboardEvent, active: MeccgCard) => void;
  }

  let { placeholder, onactive, admits, filters, controls, onkeydown }: Props = $props();

  const id = $props.id();
  let query = $state('');
  let type = $state('');
  let alignment = $state('');
  let set = $state('');
  let index = $state(0);
  let list = $state<VListHandle>();
  let box: HTMLInputElement;

  const sorted = $derived(database().cards.toSorted(byName));
  const results = $derived(
    (query.trim() ? database().search(query) : sorted).filter(
      (card) =>
        card.type === (type || card.type) &&
        card.alignment === (alignment || card.alignment) &&
        card.set === (set || card.set) &&
        (admits?.(card) ?? true),
    ),
  );
  /** The highlight goes back to the top when the results change, and only then. */
  const contents = $derived(results.map((card) => card.id).join());

  $effect(() => onactive(results[index]));
  $effect(() => {
    void contents;
    untrack(() => {
      index = 0;
      list?.scrollTo(0);
    });
  });

  // The button that led here has gone, and the focus with it.
  $effect(() => {
    if (document.activeElement === document.body) box.focus();
  });

  function press(event: KeyboardEvent): void {
    const active = results[index];
    const step = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10 }[event.key];
    if (!active || event.isComposing) return;
    if (step) {
      event.preventDefault();
      index = Math.max(0, Math.min(results.length - 1, index + step));
      list?.scrollToIndex(index, { align: 'nearest' });
      return;
    }
    onkeydown?.(event, active);
    if (event.defaultPrevented) box.select();
  }
</script>

<div class="search">
  <input
    type="search"
    aria-label={t('meccg.search')}
    aria-controls={id}
    aria-activedescendant={results[index] && `${id}-${index}`}
    {placeholder}
    bind:this={box}
    bind:value={query}
    onkeydown={press}
  />
  <div class="filters">
    {#each CARD_TYPES as value (value)}
      <button
        class="small"
        aria-pressed={type === value}
        onclick={() => (type = type === value ? '' : value)}
      >
        {t(`meccg.type.${value}`)}
      </button>
    {/each}
    {@render filters?.()}
    <select aria-label={t('meccg.search.alignment')} bind:value={alignment}>
      <option value="">{t('meccg.search.anyAlignment')}</option>
      {#each ALIGNMENTS as value (value)}
        <option {value}>{t(`meccg.alignment.${value}`)}</option>
      {/each}
    </select>
    <select aria-label={t('meccg.search.set')} bind:value={set}>
      <option value="">{t('meccg.search.anySet')}</option>
      {#each SETS as value (value)}<option {value}>{t('meccg.set', { set: value })}</option>{/each}
    </select>
    <span class="muted" role="status">{t('search.count', { count: results.length })}</span>
  </div>
  {#if results.length === 0}
    <p {id} class="muted">{t('meccg.search.none')}</p>
  {:else}
    <VList
      bind:this={list}
      {id}
      data={results}
      role="list"
      tabindex={0}
      aria-label={t('search.results')}
      style="flex: 1; outline-offset: -2px"
    >
      {#snippet children(card, at)}
        <div id="{id}-{at}" class={['item', { active: at === index }]} role="listitem">
          {@render controls?.(card)}
          <button
            class="plain"
            tabindex="-1"
            onclick={() => {
              index = at;
              box.focus();
            }}
          >
            <CardLine {card} />
          </button>
        </div>
      {/snippet}
    </VList>
  {/if}
</div>

<style>
  .search {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-2);
    min-height: 0;
  }
  .filters {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1);
    font-size: var(--text-small);
  }
  .filters :global(:is(button:not([aria-pressed='true']), select)) {
    border-color: var(--line);
  }
  .filters :global(:is(button, select)) {
    min-height: 1.9em;
    padding-block: 0;
    border-radius: 1em;
  }
  .filters span {
    margin-left: auto;
  }
  p {
    padding: var(--space-6);
    text-align: center;
  }
  .item,
  .item > button {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    height: 2rem;
  }
  .item {
    padding-inline: var(--space-1);
    border-radius: var(--radius);
  }
  .item > button {
    flex: 1;
    min-width: 0;
  }
  .item:hover {
    background: var(--hover);
  }
  .item.active {
    background: var(--accent-soft);
  }
</style>
