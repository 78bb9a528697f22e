<!-- @component What the collection lacks to build these decks at once, and which packs supply it. -->
<script lang="ts">
  import { isEmptyCollection } from '#shared/collection/collection.ts';
  import { copiesMissing, lacksOf, shoppingList } from '#shared/collection/lacks.ts';
  import type { DeckList } from '#shared/decks/deck.ts';
  import { t } from '../app/i18n.ts';
  import { go } from '../app/navigation.svelte.ts';
  import { cardPool } from '../cards/pool.svelte.ts';
  import CardName from './CardName.svelte';
  import { collection, loadCollection } from './collection.svelte.ts';

  let { decks }: { decks: DeckList[] } = $props();

  const lacks = $derived(lacksOf(decks, cardPool(), collection()));
  const missing = $derived(copiesMissing(lacks));
  const allKnown = $derived(
    decks
      .flatMap(({ heroes, cards }) => [...heroes, ...cards.map(({ id }) => id)])
      .every((id) => cardPool().byId(id)),
  );
</script>

{#await loadCollection() then}
  <div class="lacks">
    {#if isEmptyCollection(collection())}
      <p class="muted">{t('lacks.noCollection')}</p>
      <p><button onclick={() => go('collection')}>{t('lacks.open')}</button></p>
    {:else if lacks.length === 0}
      <p class="whole">{t(allKnown ? 'lacks.none' : 'lacks.noneKnown')}</p>
    {:else}
      <p class="short">{t('lacks.count', { count: missing })}</p>
      <ul>
        {#each lacks as { card, needs, owns, suppliers } (card.id)}
          <li>
            <CardName {card} />
            <span>{t('lacks.needs', { needs, owns })}</span>
            <span class="muted suppliers">{suppliers.map(({ name }) => name).join(' · ')}</span>
          </li>
        {/each}
      </ul>
      <h4 class="eyebrow">{t('lacks.buy')}</h4>
      <ul>
        {#each shoppingList(lacks) as { product, boxes, supplies } (product.code)}
          <li>
            <span>{boxes > 1 ? `${boxes} × ` : ''}{product.name}</span>
            <span class="muted">{t('lacks.supplies', { count: supplies })}</span>
          </li>
        {/each}
      </ul>
    {/if}
  </div>
{/await}

<style>
  .lacks {
    display: grid;
    gap: var(--space-2);
  }
  .whole {
    color: var(--success);
  }
  .short {
    color: var(--warning);
  }
  h4 {
    margin: var(--space-2) 0 0;
  }
  ul {
    margin: 0;
    padding: 0;
  }
  li {
    display: grid;
    grid-template-columns: 1fr auto;
    column-gap: var(--space-3);
    padding-block: 0.15rem;
  }
  .suppliers {
    grid-column: 1 / -1;
    padding-left: 1.4em;
    font-size: var(--text-small);
  }
</style>
