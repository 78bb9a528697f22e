<script lang="ts">
  import type { CardView } from '#shared/game/view.ts';
  import { t } from '../app/i18n.ts';
  import Card from '../components/Card.svelte';
  import Dialog from '../components/Dialog.svelte';
  import { previews } from '../components/preview.svelte.ts';
  import HandMenu from '../hand/HandMenu.svelte';
  import { useHandTools } from '../hand/tools.svelte.ts';
  import CardBack from './CardBack.svelte';
  import { useGame } from './game.svelte.ts';
  import { cardName } from './words.ts';

  /** `cards` are from the top down. */
  let { title, cards, onclose }: { title: string; cards: CardView[]; onclose: () => void } =
    $props();

  const game = useGame();
  const tools = useHandTools();
  const openedAt = game.prompt?.number;

  // A hand tool's work is on the table, behind this dialog.
  $effect(() => {
    if (tools.aim || game.prompt?.number !== openedAt) onclose();
  });
</script>

<Dialog {title} {onclose} width="55rem">
  <p class="muted">
    {t(cards.length ? 'table.pile.order' : 'table.pile.empty')}
    {#if cards.length && game.prompt}{t('tools.pileHint')}{/if}
  </p>
  <ul>
    {#each cards as card (card.handle)}
      {const facts = $derived(game.factsOf(card.card))}
      <li>
        <button
          class="plain"
          aria-label={cardName(game, card.card)}
          data-handle={card.handle}
          onclick={({ currentTarget }) =>
            tools.open({ kind: 'card', handle: card.handle }, currentTarget)}
          {@attach facts && previews(facts)}
        >
          {#if facts}<Card card={facts} preview={false} />{:else}<CardBack back={card.back} />{/if}
        </button>
      </li>
    {/each}
  </ul>
  {#each tools.menu ? [tools.menu] : [] as menu (menu)}<HandMenu {menu} />{/each}
</Dialog>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-2);
    margin: var(--space-3) 0 0;
    padding: 0;
    list-style: none;
  }
  button {
    border-radius: var(--radius);
  }
</style>
