<!-- @component A card on one line. Its traits and pack give way when there is little room. -->
<script lang="ts">
  import { STATS, type Card } from '#shared/cards/card.ts';
  import { nameOf, t } from '../app/i18n.ts';
  import { traitName } from '../components/card-words.ts';
  import Icon from '../components/Icon.svelte';

  let { card }: { card: Card } = $props();

  const corner = $derived(card.cost ?? card.threatCost ?? card.stage ?? card.engagementCost);
  const stats = $derived(
    STATS.filter((stat) => stat !== 'engagementCost' && card[stat] !== undefined),
  );
  const kind = $derived(
    [t(`type.${card.type}`), card.subtype && t(`cards.${card.subtype}`)]
      .filter(Boolean)
      .join(' · '),
  );
</script>

<span class="row">
  {#if card.sphere}
    <Icon name={card.sphere} label={t(`sphere.${card.sphere}`)} tinted />
  {:else}
    <Icon name={card.type} />
  {/if}
  <span class="corner">{corner}</span>
  <span class="name">
    {#if card.unique}<Icon name="unique" label={t('card.unique')} />{/if}{nameOf(card)}
  </span>
  <span class="type muted">{kind}</span>
  <span class="traits muted">{card.traits.map(traitName).join(', ')}</span>
  <span class="stats">
    {#each stats as stat (stat)}
      <span><Icon name={stat} label={t(`stat.${stat}`)} />{card[stat]}</span>
    {/each}
  </span>
  <span class="pack muted">{card.pack}</span>
</span>

<style>
  .row {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  .row > span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .corner {
    flex: 0 0 1.3em;
    font-weight: 700;
    text-align: center;
  }
  .name {
    flex: 3 1 0;
    font-weight: 600;
  }
  .name :global(svg) {
    margin-right: 0.25em;
    color: var(--accent);
    font-size: 0.8em;
  }
  .muted,
  .stats {
    font-size: var(--text-small);
  }
  .type {
    flex: 0 0 7em;
  }
  .traits,
  .pack {
    flex: 2 1 0;
  }
  .traits {
    font-style: italic;
  }
  .stats {
    display: flex;
    flex: 0 0 10em;
  }
  .stats span {
    min-width: 2.4em;
  }
  .stats :global(svg) {
    margin-right: 0.2em;
    color: var(--text-muted);
  }
  @container (width < 50rem) {
    .traits {
      display: none;
    }
  }
  @container (width < 38rem) {
    .pack {
      display: none;
    }
  }
  @container (width < 28rem) {
    .stats {
      display: none;
    }
  }
</style>
