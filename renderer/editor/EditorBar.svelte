<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import Copy from '@lucide/svelte/icons/copy';
  import Printer from '@lucide/svelte/icons/printer';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Trash from '@lucide/svelte/icons/trash';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { savedDeckKey } from '#shared/decks/key.ts';
  import { t } from '../app/i18n.ts';
  import { go } from '../app/navigation.svelte.ts';
  import { cloneDeck, deleteDeck } from '../decks/actions.ts';
  import PlayButton from '../decks/PlayButton.svelte';
  import PlaytestButton from '../decks/PlaytestButton.svelte';
  import DeckTools from '../interchange/DeckTools.svelte';
  import type { OpenDeck } from './open-deck.svelte.ts';

  let { deck }: { deck: OpenDeck } = $props();

  const isBlank = $derived(deck.id === undefined && deck.list.heroes.length === 0);

  async function remove(): Promise<void> {
    const id = await deck.saved();
    await deleteDeck(id, deck.list.name, () => go('editor', { id }));
    await go('decks');
  }
</script>

{#snippet tool(label: string, Symbol: typeof Undo, onclick: () => unknown, disabled = false)}
  <button class="quiet icon" title={label} aria-label={label} {onclick} {disabled}>
    <Symbol />
  </button>
{/snippet}

<header>
  {@render tool(t('editor.back'), ArrowLeft, () => go('decks'))}
  <input
    aria-label={t('editor.name')}
    placeholder={t('decks.untitled')}
    spellcheck="false"
    maxlength="200"
    bind:value={
      () => deck.list.name, (name) => deck.change({ list: { ...deck.list, name } }, 'name')
    }
  />
  {#if deck.status === 'failed'}
    <button class="danger small" onclick={() => deck.saved()}>{t('editor.saveAgain')}</button>
  {:else if deck.id !== undefined}
    <span class="muted" data-status={deck.status}>{t('editor.saved')}</span>
  {/if}
  {@render tool(t('editor.undo'), Undo, () => deck.undo(), !deck.canUndo)}
  {@render tool(t('editor.redo'), Redo, () => deck.redo(), !deck.canRedo)}
  <hr />
  {@render tool(t('decks.clone'), Copy, async () => cloneDeck(await deck.saved()), isBlank)}
  {@render tool(
    t('pull.title'),
    Printer,
    async () => go('pullList', { id: await deck.saved() }),
    isBlank,
  )}
  {@render tool(t('decks.delete'), Trash, remove, isBlank)}
  <hr />
  <DeckTools {deck} />
  <PlaytestButton
    disabled={deck.list.heroes.length === 0}
    key={async () => savedDeckKey(await deck.saved())}
  />
  <PlayButton
    primary
    disabled={deck.list.heroes.length === 0}
    key={async () => savedDeckKey(await deck.saved())}
  />
</header>

<style>
  header {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    gap: var(--space-1);
    padding: var(--space-1) var(--space-3) var(--space-1) var(--space-2);
    border-bottom: 1px solid var(--line);
    white-space: nowrap;
  }
  input {
    flex: 1;
    min-width: 0;
    min-height: 0;
    padding: 0.1em 0.3em;
    border-color: transparent;
    background: none;
    font: 700 1.5rem var(--serif);
    text-overflow: ellipsis;
  }
  input:hover {
    border-color: var(--line);
  }
  span {
    padding-inline: var(--space-2);
    font-size: var(--text-small);
  }
  [data-status='saving'] {
    opacity: 0.4;
  }
  hr {
    height: 1.4rem;
    margin: 0 var(--space-1);
    border: 0;
    border-left: 1px solid var(--line);
  }
</style>
