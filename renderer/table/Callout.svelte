<!-- @component Beside a card: its several options, or why it has none. -->
<script lang="ts">
  import type { CardView } from '#shared/game/view.ts';
  import { t } from '../app/i18n.ts';
  import { useGame } from './game.svelte.ts';
  import OptionButton from './OptionButton.svelte';
  import { cardName, word } from './words.ts';

  let { card, anchor }: { card: CardView; anchor: HTMLElement } = $props();

  const REASON_SHOWN_MS = 4000;
  const game = useGame();
  const options = $derived(game.optionsOn(card.handle));
  const reason = $derived(
    card.whyNot
      ? word(game, card.whyNot, { card: cardName(game, card.card), seat: game.prompt?.seat ?? 0 })
      : t(game.prompt ? 'table.notNow' : 'table.over'),
  );

  function close(): void {
    if (game.callout?.anchor === anchor) game.callout = undefined;
  }

  function show(element: HTMLElement): () => void {
    element.showPopover({ source: anchor });
    element.querySelector('button')?.focus();
    const timer = options.length ? undefined : setTimeout(close, REASON_SHOWN_MS);
    return () => clearTimeout(timer);
  }
</script>

<svelte:window onpointerdown={() => options.length || close()} />

{#if options.length}
  <div
    class="popover"
    popover="auto"
    data-callout
    ontoggle={(event) => event.newState === 'closed' && close()}
    {@attach show}
  >
    {#each options as option (option.id)}<OptionButton {option} />{/each}
  </div>
{:else}
  <div class="popover reason" popover="manual" role="alert" {@attach show}>{reason}</div>
{/if}

<style>
  div {
    inset: auto;
    width: max-content;
    max-width: 24rem;
    margin: var(--space-2);
    padding: var(--space-2);
    color: var(--text);
    position-area: top;
    position-try-fallbacks: flip-block;
  }
  div:popover-open {
    display: grid;
    gap: var(--space-2);
  }
  .reason {
    max-width: 18rem;
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    line-height: 1.25;
    pointer-events: none;
  }
</style>
