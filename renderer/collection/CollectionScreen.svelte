<!-- @component The packs that the player owns, and how many of each. -->
<script lang="ts">
  import { isPlayerCard } from '#shared/cards/card.ts';
  import { isEmptyCollection, ownedCopies } from '#shared/collection/collection.ts';
  import { productsOf, REPACKAGED_SHELF, shelfOf } from '#shared/collection/products.ts';
  import { fold } from '#shared/text/fold.ts';
  import { t } from '../app/i18n.ts';
  import { settings } from '../app/settings.svelte.ts';
  import { cardPool, loadCardPool } from '../cards/pool.svelte.ts';
  import { collection, loadCollection } from './collection.svelte.ts';
  import Shelf from './Shelf.svelte';

  /** What is in print comes first; the cycles stay in order of release. */
  const RANKS: Record<string, number> = {
    'Core Set': -2,
    [REPACKAGED_SHELF]: -1,
    'Standalone scenarios': 1,
  };
  const rank = (shelf: string): number => RANKS[shelf] ?? 0;

  let query = $state('');

  const products = $derived(
    productsOf(cardPool()).filter(
      ({ fan, code }) => !fan || settings().fanCards || collection()[code],
    ),
  );
  const shelves = $derived.by(() => {
    const found = products.filter((product) =>
      fold(`${product.name} ${shelfOf(product)} ${product.code}`).includes(fold(query)),
    );
    return [...Map.groupBy(found, shelfOf)].sort(([a], [b]) => rank(a) - rank(b));
  });
  const summary = $derived.by(() => {
    const cards = cardPool().cards.filter(
      (card) => isPlayerCard(card) && !card.subtype && (!card.fan || settings().fanCards),
    );
    return {
      boxes: Object.values(collection()).reduce((sum, boxes) => sum + boxes, 0),
      owned: cards.filter((card) => ownedCopies(card, collection()) > 0).length,
      total: cards.length,
    };
  });
</script>

{#await Promise.all([loadCardPool(), loadCollection()]) then}
  <div class="page">
    <header>
      <div>
        <h1>{t('collection.title')}</h1>
        <p class="muted" role="status">
          {isEmptyCollection(collection())
            ? t('collection.empty')
            : t('collection.summary', summary)}
        </p>
      </div>
      <input
        type="search"
        aria-label={t('collection.filter')}
        placeholder={t('collection.filter')}
        bind:value={query}
      />
    </header>
    <div class="shelves">
      {#each shelves as [name, products] (name)}
        <Shelf {name} {products} />
      {:else}
        <p class="muted">{t('collection.noMatch')}</p>
      {/each}
    </div>
  </div>
{/await}

<style>
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-4);
    margin-bottom: var(--space-4);
  }
  .shelves {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(21rem, 1fr));
    gap: var(--space-4);
  }
</style>
