<!-- @component A box that picks one card by name. -->
<script lang="ts">
  import type { MeccgCard } from '#shared/meccg/card.ts';
  import { t } from '../../app/i18n.ts';
  import CardLine from './CardLine.svelte';
  import { database } from './database.svelte.ts';

  interface Props {
    label: string;
    admits?: (card: MeccgCard) => boolean;
    onpick: (card: MeccgCard) => void;
  }

  let { label, admits = () => true, onpick }: Props = $props();

  const SHOWN = 8;
  const id = $props.id();
  let query = $state('');
  let index = $state(0);
  let focused = $state(false);

  const open = $derived(focused && query.trim() !== '');
  const found = $derived(open ? database().search(query).filter(admits).slice(0, SHOWN) : []);

  function pick(card: MeccgCard | undefined): void {
    if (!card) return;
    query = '';
    onpick(card);
  }

  function onkeydown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (found.length === 0 || event.isComposing) return;
    if (step) index = (index + step + found.length) % found.length;
    else if (event.key === 'Enter') pick(found[index]);
    else return;
    event.preventDefault();
  }
</script>

<div class="picker">
  <input
    type="search"
    role="combobox"
    aria-label={label}
    aria-expanded={found.length > 0}
    aria-controls={id}
    aria-activedescendant={found[index] && `${id}-${index}`}
    placeholder={label}
    bind:value={query}
    bind:focused
    oninput={() => (index = 0)}
    {onkeydown}
  />
  {#if found.length > 0}
    <div {id} class="popover" role="listbox" aria-label={t('search.results')}>
      {#each found as card, at (card.id)}
        <button
          id="{id}-{at}"
          class="plain"
          role="option"
          tabindex="-1"
          aria-selected={at === index}
          onmousedown={(event) => event.preventDefault()}
          onclick={() => pick(card)}
        >
          <CardLine {card} />
        </button>
      {/each}
    </div>
  {:else if open}
    <p class="popover muted" role="status">{t('import.findNone')}</p>
  {/if}
</div>

<style>
  .picker {
    position: relative;
  }
  input {
    width: 100%;
  }
  .popover {
    position: absolute;
    inset: calc(100% + 2px) 0 auto;
    padding: var(--space-2);
  }
  button {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    width: 100%;
    padding: var(--space-1);
    border-radius: var(--radius);
  }
  button:is(:hover, [aria-selected='true']) {
    background: var(--hover);
  }
</style>
