<script lang="ts">
  import { OPENING_HAND } from '#shared/decks/odds.ts';
  import type { ResolvedDeck } from '#shared/decks/resolve.ts';
  import { shuffledDeck } from '#shared/decks/sample.ts';
  import { nameOf, t } from '../app/i18n.ts';
  import Card from '../components/Card.svelte';
  import { previews } from '../components/preview.svelte.ts';

  let { deck }: { deck: ResolvedDeck } = $props();

  const deal = (isMulligan = false) => ({
    order: shuffledDeck(deck, Math.random),
    draws: 0,
    isMulligan,
  });

  // Dealt afresh whenever the deck changes.
  let sample = $derived(deal());
  const hand = $derived(sample.order.slice(0, OPENING_HAND + sample.draws));
</script>

{#if hand.length > 0}
  <div class="buttons">
    <button onclick={() => (sample = deal())}>{t('hand.new')}</button>
    <button disabled={sample.isMulligan || sample.draws > 0} onclick={() => (sample = deal(true))}>
      {t('hand.mulligan')}
    </button>
    <button
      disabled={hand.length === sample.order.length}
      onclick={() => (sample = { ...sample, draws: sample.draws + 1 })}
    >
      {t('hand.draw')}
    </button>
    <span class="muted" aria-live="polite">{t('hand.round', { round: sample.draws })}</span>
  </div>
  <ul aria-label={t('editor.tab.hand')}>
    {#each hand as card, at (at)}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (the focus shows the card large) -->
      <li tabindex="0" aria-label={nameOf(card)} {@attach previews(card)}>
        <Card {card} preview={false} />
      </li>
    {/each}
  </ul>
{:else}
  <p class="muted">{t('editor.needsCards')}</p>
{/if}

<style>
  .buttons,
  ul {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2);
  }
  ul {
    --card-font: 1.05rem;
    margin: var(--space-4) 0 0;
    padding: 0;
    list-style: none;
  }
</style>
