<!-- @component The difference between two versions of a deck. -->
<script lang="ts">
  import type { CardChange } from '#shared/decks/diff.ts';
  import { nameOf, t } from '../app/i18n.ts';
  import { cardPool } from '../cards/pool.svelte.ts';
  import Icon from '../components/Icon.svelte';
  import { previews } from '../components/preview.svelte.ts';

  let { changes }: { changes: CardChange[] } = $props();

  const TITLES = {
    heroes: 'editor.heroes',
    contract: 'type.contract',
    cards: 'editor.tab.cards',
    sideboard: 'editor.tab.sideboard',
  } as const;
  const gain = ({ from, to }: CardChange): number => to - from;
</script>

{#each Map.groupBy(changes, ({ part }) => part) as [part, group] (part)}
  <h3 class="eyebrow">{t(TITLES[part])}</h3>
  <ul>
    {#each group.toSorted((a, b) => gain(b) - gain(a)) as change (change.id)}
      {const card = $derived(cardPool().byId(change.id))}
      <li {@attach card && previews(card)}>
        <b class={gain(change) > 0 ? 'added' : 'removed'}>
          {gain(change) > 0 ? '+' : '−'}{Math.abs(gain(change))}
        </b>
        {#if card?.sphere}<Icon name={card.sphere} tinted />{/if}
        {card ? nameOf(card) : (change.name ?? t('editor.unknownCard'))}
        {#if change.from > 0 && change.to > 0}<span class="muted">
            {change.from} → {change.to}
          </span>{/if}
      </li>
    {/each}
  </ul>
{:else}
  <p class="muted">{t('versions.same')}</p>
{/each}

<style>
  ul {
    margin: 0 0 var(--space-2);
    padding: 0;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.35em;
  }
  b {
    min-width: 1.3em;
  }
  .added {
    color: var(--success);
  }
  .removed {
    color: var(--danger);
  }
</style>
