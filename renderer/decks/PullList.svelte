<!-- @component A deck by pack and number, to print and take to the binders. -->
<script lang="ts">
  import { checkDeck } from '#shared/decks/check.ts';
  import type { DeckList } from '#shared/decks/deck.ts';
  import { pullList } from '#shared/decks/pull-list.ts';
  import { call } from '../app/api.ts';
  import { nameOf, t } from '../app/i18n.ts';
  import { go } from '../app/navigation.svelte.ts';
  import { cardPool, loadCardPool } from '../cards/pool.svelte.ts';
  import { collection, loadCollection } from '../collection/collection.svelte.ts';
  import Icon from '../components/Icon.svelte';
  import PrintedPage from '../components/PrintedPage.svelte';
  import { deckName } from './actions.ts';

  let { id }: { id: number } = $props();

  let list = $state.raw<DeckList>();
  let withSideboard = $state(true);

  $effect(() => {
    void Promise.all([call('decks.open', { id }), loadCardPool(), loadCollection()]).then(
      ([deck]) => (list = deck.list),
    );
  });
</script>

{#if list}
  {const { name, sideboard } = $derived(list)}
  {const { size, startingThreat } = $derived(checkDeck(list, cardPool()))}
  {const { packs, unknown } = $derived(
    pullList(withSideboard ? list : { ...list, sideboard: [] }, cardPool(), collection()),
  )}
  <PrintedPage {name} back={t('pull.back')} onback={() => go('editor', { id })}>
    {#snippet tools()}
      {#if sideboard.length > 0}
        <label>
          <input type="checkbox" bind:checked={withSideboard} />
          {t('pull.withSideboard')}
        </label>
      {/if}
    {/snippet}
    <h1>{deckName(name)}</h1>
    <p class="muted">{t('decks.figures', { size, threat: startingThreat })}</p>
    <div class="packs">
      {#each packs as { pack, pulls } (pack)}
        <h2>{pack}</h2>
        {#each pulls as { card, number, count, sideboard } (`${card.id} ${number}`)}
          <label>
            <input type="checkbox" />
            <span class="number muted">{number}</span>
            <b>{count + sideboard}×</b>
            {#if card.sphere}<Icon
                name={card.sphere}
                label={t(`sphere.${card.sphere}`)}
                tinted
              />{/if}
            <span class="name">
              {nameOf(card)}
              {#if sideboard > 0}<i class="muted">
                  {t('pull.inSideboard', { count: sideboard })}
                </i>{/if}
            </span>
            <small class="muted">{t(`type.${card.type}`)}</small>
          </label>
        {/each}
      {/each}
      {#if unknown.length > 0}<h2>{t('editor.unknown')}</h2>{/if}
      {#each unknown as entry, at (at)}
        <label>
          <input type="checkbox" /><b>{entry.count}×</b>{entry.name ?? t('editor.unknownCard')}
        </label>
      {/each}
    </div>
  </PrintedPage>
{/if}

<style>
  label {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  .packs {
    columns: 2;
    column-gap: var(--space-6);
    margin-top: var(--space-3);
  }
  h2 {
    margin: var(--space-2) 0 var(--space-1);
    border-bottom: 1px solid;
    font-size: 1.1rem;
    break-after: avoid;
  }
  h2:first-child {
    margin-top: 0;
  }
  .packs label {
    gap: 0.35em;
    break-inside: avoid;
  }
  .number {
    min-width: 1.6em;
    margin-right: var(--space-2);
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
  .name {
    flex: 1;
  }
  i {
    font-size: var(--text-small);
  }
</style>
