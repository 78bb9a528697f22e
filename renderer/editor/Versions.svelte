<!-- @component The deck's versions: name the present one, compare two, or go back to one. -->
<script lang="ts">
  import { diffDecks } from '#shared/decks/diff.ts';
  import { tidyList } from '#shared/decks/edit.ts';
  import type { DeckVersion } from '#shared/decks/saved.ts';
  import { call } from '../app/api.ts';
  import { t } from '../app/i18n.ts';
  import { toast } from '../app/toasts.svelte.ts';
  import { cardPool } from '../cards/pool.svelte.ts';
  import Changes from './Changes.svelte';
  import type { OpenDeck } from './open-deck.svelte.ts';

  let { deck }: { deck: OpenDeck } = $props();

  let versions = $state.raw<DeckVersion[]>();
  let label = $state('');
  let selected = $derived(versions?.[0]);
  /** The id of the version to compare with, or 0 for the deck as it is now. */
  let against = $state(0);

  const other = $derived(versions?.find(({ id }) => id === against && id !== selected?.id));
  const titleOf = ({ label, number }: DeckVersion): string =>
    label || t('versions.number', { number });
  const listOf = ({ list }: DeckVersion) => tidyList(list, cardPool());

  async function load(id: number | undefined): Promise<void> {
    versions = id === undefined ? [] : await call('decks.versions', { id });
  }
  $effect(() => void load(deck.id));

  async function keep(event: Event): Promise<void> {
    event.preventDefault();
    const id = await deck.saved();
    const number = (versions?.length ?? 0) + 1;
    await call('decks.keepVersion', {
      id,
      label: label.trim() || t('versions.number', { number }),
    });
    label = '';
    await load(id);
  }

  function revert(version: DeckVersion): void {
    deck.setList({ ...listOf(version), name: deck.list.name });
    toast(t('versions.reverted', { name: titleOf(version) }));
  }
</script>

<form onsubmit={keep}>
  <input aria-label={t('versions.name')} placeholder={t('versions.name')} bind:value={label} />
  <button>{t('versions.keep')}</button>
</form>

{#if versions?.length === 0}<p class="muted">{t('versions.none')}</p>{/if}
{#each versions ?? [] as version (version.id)}
  <section class={{ selected: version === selected }}>
    <button
      class="plain title"
      aria-expanded={version === selected}
      onclick={() => (selected = version)}
    >
      <b>{titleOf(version)}</b>
      <span class="muted">{t('versions.date', { date: version.createdAt })}</span>
    </button>
    {#if version === selected}
      <div class="compare">
        <label>
          {t('versions.changesTo')}
          <select bind:value={() => other?.id ?? 0, (id) => (against = id)}>
            <option value={0}>{t('versions.now')}</option>
            {#each versions?.filter((each) => each !== version) ?? [] as each (each.id)}
              <option value={each.id}>{titleOf(each)}</option>
            {/each}
          </select>
        </label>
        <button
          class="small"
          disabled={diffDecks(listOf(version), deck.list).length === 0}
          onclick={() => revert(version)}
        >
          {t('versions.revert')}
        </button>
      </div>
      <Changes changes={diffDecks(listOf(version), other ? listOf(other) : deck.list)} />
    {/if}
  </section>
{/each}

<style>
  form {
    display: flex;
    gap: var(--space-2);
    margin-bottom: var(--space-3);
  }
  input {
    flex: 1;
    min-width: 0;
  }
  section {
    padding: var(--space-2) var(--space-3);
    border: 1px solid transparent;
    border-radius: var(--radius);
  }
  .selected {
    border-color: var(--line);
    background: var(--surface);
  }
  .title,
  .compare {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
    width: 100%;
  }
  .title b {
    overflow-wrap: anywhere;
  }
  .title span {
    flex: none;
    font-size: var(--text-small);
  }
  .compare {
    flex-wrap: wrap;
    margin-block: var(--space-2);
  }
  label {
    font-size: var(--text-small);
  }
  select {
    max-width: 11rem;
  }
</style>
