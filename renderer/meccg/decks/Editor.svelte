<!-- @component The editor's three columns: the cards, the deck, and its verdict. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import Upload from '@lucide/svelte/icons/upload';
  import { Tabs } from 'bits-ui';
  import { untrack } from 'svelte';
  import type { MeccgCard } from '#shared/meccg/card.ts';
  import { inSection, SECTIONS, total, type SavedDeck, type Section } from '#shared/meccg/deck.ts';
  import { t } from '../../app/i18n.ts';
  import CardFace from '../cards/CardFace.svelte';
  import { database } from '../cards/database.svelte.ts';
  import GetCards from '../cards/GetCards.svelte';
  import SeatChoice from '../SeatChoice.svelte';
  import DeckSection from './DeckSection.svelte';
  import ExportDeck from './ExportDeck.svelte';
  import { OpenDeck } from './open-deck.svelte.ts';
  import Picker from './Picker.svelte';
  import Verdict from './Verdict.svelte';

  let { saved, onclose }: { saved: SavedDeck; onclose: () => void } = $props();

  const open = new OpenDeck(untrack(() => saved));
  const { deck, report } = $derived(open);

  let tab = $state<Section | 'notes'>('deck');
  let shown = $state.raw<MeccgCard>();
  let exporting = $state(false);
  const hasCards = $derived(database().cards.length > 0);

  function onkeydown(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    const inDialog = event.target instanceof Element && event.target.closest('[role="dialog"]');
    if (inDialog || !(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
    event.preventDefault();
    open.go(key === 'z' && !event.shiftKey ? -1 : 1);
  }
</script>

<svelte:window {onkeydown} />

{#snippet tool(label: string, Symbol: typeof Undo, onclick: () => void, disabled = false)}
  <button class="quiet icon" title={label} aria-label={label} {disabled} {onclick}>
    <Symbol />
  </button>
{/snippet}

<div class="editor">
  <div class="bar">
    {@render tool(t('editor.back'), ArrowLeft, onclose)}
    <input
      aria-label={t('editor.name')}
      placeholder={t('meccg.deck.untitled')}
      bind:value={() => deck.name, (name) => open.change({ name }, 'name')}
    />
    <SeatChoice {...report.seat} length={deck.length} onchange={(to) => open.change(to)} />
    {#if open.unsaved}
      <button class="danger" onclick={() => open.save()}>{t('editor.saveAgain')}</button>
    {/if}
    {@render tool(t('editor.undo'), Undo, () => open.go(-1), !open.canGo(-1))}
    {@render tool(t('editor.redo'), Redo, () => open.go(1), !open.canGo(1))}
    <button onclick={() => (exporting = true)}><Upload />{t('export.open')}</button>
  </div>
  <section class="cards" aria-label={t('editor.pool')}>
    {#if hasCards}
      <Picker {open} section={tab === 'notes' ? 'deck' : tab} onshow={(card) => (shown = card)} />
      <div class="shown">
        {#if shown}<CardFace card={shown} />{/if}
      </div>
    {:else}
      <GetCards />
    {/if}
  </section>
  <Tabs.Root bind:value={tab}>
    {#snippet child({ props })}
      <div {...props} class="deck">
        <Tabs.List class="meccg-tabs">
          {#each SECTIONS as value (value)}
            <Tabs.Trigger {value} class="plain">
              {t(`meccg.section.${value}`)}
              <small>{total(inSection(deck.entries, value)) || ''}</small>
            </Tabs.Trigger>
          {/each}
          <Tabs.Trigger value="notes" class="plain">{t('meccg.deck.notes')}</Tabs.Trigger>
        </Tabs.List>
        <Tabs.Content value={tab} class="part">
          {#if tab === 'notes'}
            <textarea
              aria-label={t('meccg.deck.notes')}
              bind:value={() => deck.notes, (notes) => open.change({ notes }, 'notes')}></textarea>
          {:else}
            <DeckSection {open} section={tab} onshow={(card) => (shown = card)} />
          {/if}
        </Tabs.Content>
      </div>
    {/snippet}
  </Tabs.Root>
  <aside aria-label={t('editor.summary')}>
    {#if hasCards}<Verdict {report} length={deck.length} />{/if}
  </aside>
</div>

{#if exporting}<ExportDeck {deck} onclose={() => (exporting = false)} />{/if}

<style>
  .editor {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1.1fr) clamp(17rem, 20vw, 24rem);
    height: 100%;
  }
  .bar {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-1) var(--space-3);
    border-bottom: 1px solid var(--line);
  }
  .bar input {
    flex: 1;
    min-width: 6rem;
    min-height: 0;
    font: 700 var(--text-large) var(--serif);
    font-variant-numeric: lining-nums;
  }
  .bar input:not(:hover, :focus) {
    border-color: transparent;
    background: none;
  }
  .cards,
  .deck,
  aside {
    display: flex;
    flex-direction: column;
  }
  .cards {
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3);
  }
  .shown {
    display: grid;
    flex: none;
    height: max(10rem, 24vh);
    font-size: var(--text-small);
  }
  .deck,
  aside {
    border-left: 1px solid var(--line);
  }
  aside {
    padding: var(--space-3) var(--space-4) 0;
    background: var(--surface);
  }
  .deck :global(.meccg-tabs) {
    padding-inline: var(--space-1);
    border-bottom: 1px solid var(--line);
    font-size: var(--text-small);
  }
  .deck :global(.part) {
    flex: 1;
    min-height: 0;
    padding: var(--space-3);
    overflow-y: auto;
    outline-offset: -2px;
  }
  small {
    color: var(--accent);
  }
  textarea {
    display: block;
    width: 100%;
    height: 100%;
    resize: none;
  }
</style>
