<!-- @component Sends cards to the top or the bottom of a deck, or shuffles them in. -->
<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down-to-line';
  import ArrowUp from '@lucide/svelte/icons/arrow-up-to-line';
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import type { DeckRef, HandMove, Place } from '#shared/game/hand.ts';
  import { t } from '../app/i18n.ts';
  import { decksOf } from './items.ts';
  import { useHandTools } from './tools.svelte.ts';

  let { moveTo, but }: { moveTo: (to: Place) => HandMove; but?: DeckRef } = $props();

  const WAYS = [
    ['top', ArrowUp],
    ['bottom', ArrowDown],
    ['shuffled', Shuffle],
  ] as const;
  const tools = useHandTools();
  const decks = $derived(
    decksOf(tools).filter(({ deck }) => JSON.stringify(deck) !== JSON.stringify(but)),
  );
  let name = $state('');

  function makeDeck(event: SubmitEvent): void {
    event.preventDefault();
    if (name.trim()) void tools.use(moveTo({ zone: 'newPile', name }));
  }
</script>

{#each decks as { label, deck }, at (at)}
  <div>
    <span title={label}>{label}</span>
    {#each WAYS as [where, Glyph] (where)}
      {const what = $derived(t(`tools.deck.${where}`, { deck: label }))}
      <button
        class="quiet icon small"
        aria-label={what}
        title={what}
        onclick={() => tools.use(moveTo({ zone: 'deck', deck, where }))}
      >
        <Glyph />
      </button>
    {/each}
  </div>
{/each}
<form onsubmit={makeDeck}>
  <input
    bind:value={name}
    maxlength="40"
    aria-label={t('tools.newPile')}
    placeholder={t('tools.newPile')}
  />
</form>

<style>
  div {
    display: flex;
    align-items: center;
    padding-left: var(--space-2);
  }
  span {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  button.small {
    min-width: 1.8em;
    min-height: 1.7em;
    padding: 0;
  }
</style>
