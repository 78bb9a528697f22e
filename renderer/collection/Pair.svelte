<!-- @component Two decks side by side, with what stops them from sharing a table or a collection. -->
<script lang="ts">
  import Layers from '@lucide/svelte/icons/layers';
  import { isEmptyCollection } from '#shared/collection/collection.ts';
  import { clashesOf, sharedCards } from '#shared/collection/pair.ts';
  import type { DeckList } from '#shared/decks/deck.ts';
  import { call } from '../app/api.ts';
  import { t } from '../app/i18n.ts';
  import { go } from '../app/navigation.svelte.ts';
  import { cardPool, loadCardPool } from '../cards/pool.svelte.ts';
  import EmptyState from '../components/EmptyState.svelte';
  import CardName from './CardName.svelte';
  import { collection } from './collection.svelte.ts';
  import Lacks from './Lacks.svelte';
  import PairedDeck from './PairedDeck.svelte';

  /** The saved deck to start with. */
  let { id }: { id?: number } = $props();

  let first = $state.raw<DeckList>();
  let second = $state.raw<DeckList>();

  const clashes = $derived(first && second ? clashesOf(first, second, cardPool()) : []);
  const shared = $derived(
    first && second ? sharedCards(first, second, cardPool(), collection()) : [],
  );
  const clashing = $derived(new Set(clashes.flatMap((clash) => clash.cards)));
  const ownsAny = $derived(!isEmptyCollection(collection()));
</script>

{#await Promise.all([call('decks.list'), loadCardPool()]) then [decks]}
  <div class="page">
    <h1>{t('pair.title')}</h1>
    {#if decks.length < 2}
      <EmptyState text={t('pair.needsTwo')}>
        {#snippet icon()}<Layers />{/snippet}
        <button onclick={() => go('import')}>{t('import.title')}</button>
        <button onclick={() => go('editor')}>{t('decks.new')}</button>
      </EmptyState>
    {:else}
      <div class="pair">
        <PairedDeck label={t('pair.first')} {decks} {id} {clashing} bind:deck={first} />
        <PairedDeck label={t('pair.second')} {decks} {clashing} bind:deck={second} />
        <div class="findings">
          {#if first && second}
            <section aria-label={t('pair.clashes')}>
              <h2>{t('pair.clashes')}</h2>
              {#each Map.groupBy(clashes, (clash) => clash.heroes) as [heroes, alike] (heroes)}
                <p class={heroes === 2 ? 'error' : 'warning'}>{t('pair.clash', { heroes })}</p>
                <ul>
                  {#each alike as { cards } (cards[0].id)}<li>
                      <CardName card={cards[0]} />
                    </li>{/each}
                </ul>
              {:else}
                <p class="muted">{t('pair.noClash')}</p>
              {/each}
            </section>
            <section aria-label={t('pair.shared')}>
              <h2>{t('pair.shared')}</h2>
              {#if shared.length === 0}<p class="muted">{t('pair.noShared')}</p>{/if}
              <ul>
                {#each shared as { card, copies, owns } (card.id)}
                  <li>
                    <CardName {card} />
                    <span class={ownsAny && copies[0] + copies[1] > owns ? 'warning' : 'muted'}>
                      {copies[0]} + {copies[1]}{ownsAny ? `, ${t('pair.owned', { owns })}` : ''}
                    </span>
                  </li>
                {/each}
              </ul>
            </section>
            <section aria-label={t('pair.together')}>
              <h2>{t('pair.together')}</h2>
              <Lacks decks={[first, second]} />
            </section>
          {:else}
            <p class="muted">{t('pair.chooseBoth')}</p>
          {/if}
        </div>
      </div>
    {/if}
  </div>
{/await}

<style>
  h1 {
    margin-bottom: var(--space-4);
  }
  .pair {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr) minmax(0, 1.25fr);
    align-items: start;
    gap: var(--space-4);
  }
  .findings {
    display: grid;
    gap: var(--space-4);
    padding: var(--space-2);
  }
  h2 {
    margin-bottom: var(--space-1);
    font-size: var(--text-large);
  }
  ul {
    margin: 0 0 var(--space-2);
    padding: 0;
  }
  li {
    display: flex;
    justify-content: space-between;
    gap: var(--space-3);
  }
  .error {
    color: var(--danger);
  }
  .warning {
    color: var(--warning);
  }
</style>
