<!-- @component The deck's tags and notes. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { tidyTags } from '#shared/decks/saved.ts';
  import { call } from '../app/api.ts';
  import { t } from '../app/i18n.ts';
  import type { OpenDeck } from './open-deck.svelte.ts';

  let { deck }: { deck: OpenDeck } = $props();

  const id = $props.id();
  const tags = $derived(deck.content.tags);
  // Derived, so that a save or another change does not overwrite what is being typed.
  const notes = $derived(deck.content.notes);
  let typed = $state('');

  function addTags(event: Event): void {
    event.preventDefault();
    deck.change({ tags: tidyTags([...tags, ...typed.split(',')]) });
    typed = '';
  }
</script>

<div class="notes">
  <form onsubmit={addTags}>
    {#each tags as tag (tag)}
      <button
        type="button"
        class="small"
        aria-label={t('editor.remove', { name: tag })}
        onclick={() => deck.change({ tags: tags.filter((other) => other !== tag) })}
      >
        {tag}<X />
      </button>
    {/each}
    <input
      list={id}
      aria-label={t('editor.addTag')}
      placeholder={t('editor.addTag')}
      bind:value={typed}
      onchange={addTags}
    />
    <datalist {id}>
      {#await call('decks.tags') then known}
        {#each known.filter((tag) => !tags.includes(tag)) as tag (tag)}<option value={tag}
          ></option>{/each}
      {/await}
    </datalist>
  </form>
  <textarea
    aria-label={t('editor.tab.notes')}
    placeholder={t('editor.notesHint')}
    value={notes}
    oninput={(event) => deck.draftNotes(event.currentTarget.value)}
    onchange={(event) => deck.keepNotes(event.currentTarget.value)}></textarea>
</div>

<style>
  .notes {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    gap: var(--space-3);
    height: 100%;
  }
  form {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1);
  }
  button {
    overflow-wrap: anywhere;
  }
  input {
    flex: 1 8rem;
  }
  textarea {
    padding: var(--space-3);
    resize: none;
  }
</style>
