<!-- @component The query, with its help and saved searches. The arrow keys move through the results. -->
<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import { say, t } from '../app/i18n.ts';
  import SavedSearches from './SavedSearches.svelte';
  import type { CardSearch } from './search.svelte.ts';
  import SearchHelp from './SearchHelp.svelte';

  interface Props {
    search: CardSearch;
    /** Sees each key first; `preventDefault` keeps it from the box. */
    onkeydown?: (event: KeyboardEvent) => void;
    placeholder?: string;
  }

  let { search, onkeydown, placeholder }: Props = $props();

  const id = $props.id();
  let input = $state<HTMLInputElement>();

  /** Focuses the box and selects its text, so that typing starts a new search. */
  export function focus(): void {
    input?.focus();
    input?.select();
  }

  function press(event: KeyboardEvent): void {
    onkeydown?.(event);
    const step = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10 }[event.key];
    if (event.defaultPrevented || !step) return;
    event.preventDefault();
    search.index += step;
  }

  function findKey(event: KeyboardEvent): void {
    if (event.key !== 'f' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    focus();
  }
</script>

<svelte:window onkeydown={findKey} />

<div class="search" role="search">
  <div class="line">
    <div class="box">
      <Search aria-hidden="true" />
      <input
        type="search"
        bind:this={input}
        bind:value={search.text}
        onkeydown={press}
        spellcheck="false"
        placeholder={placeholder ?? t('search.placeholder')}
        aria-label={t('search.label')}
        aria-invalid={search.problem !== undefined}
        aria-describedby={id}
      />
    </div>
    <SavedSearches {search} />
    <SearchHelp {search} />
  </div>
  <p {id} aria-live="polite">{search.problem ? say(search.problem.message) : ''}</p>
</div>

<style>
  .line {
    display: flex;
    gap: var(--space-1);
  }
  .box {
    position: relative;
    display: flex;
    flex: 1;
    align-items: center;
    min-width: 0;
  }
  .box > :global(svg) {
    position: absolute;
    left: 0.6em;
    color: var(--text-muted);
    pointer-events: none;
  }
  input {
    width: 100%;
    padding-left: 2.1em;
  }
  input[aria-invalid='true'] {
    border-color: var(--warning);
    outline-color: var(--warning);
  }
  .search {
    position: relative;
  }
  /* It floats, and waits a little, so that nothing jumps or nags in the middle of a term. */
  p:not(:empty) {
    position: absolute;
    z-index: 1;
    top: calc(100% + 0.15rem);
    padding: 0.3em 0.7em;
    border: 1px solid var(--warning);
    border-radius: var(--radius);
    background: var(--surface-raised);
    box-shadow: var(--shadow);
    color: var(--warning);
    font-size: var(--text-small);
    overflow-wrap: anywhere;
    pointer-events: none;
    animation: appear var(--brief) 400ms backwards;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
