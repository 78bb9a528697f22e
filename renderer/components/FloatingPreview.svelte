<script lang="ts">
  import Card from './Card.svelte';
  import { preview } from './preview.svelte.ts';

  const GAP = 10;
  const shown = $derived(preview());

  /** Beside the anchor, on the side that has room, and inside the window. */
  function place(element: HTMLElement): void {
    if (!shown) return;
    const anchor = shown.anchor.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height } = element;
    const fits = anchor.right + width + 2 * GAP <= innerWidth;
    const left = fits ? anchor.right + GAP : anchor.left - width - GAP;
    const top = Math.min(anchor.top + (anchor.height - height) / 2, innerHeight - height - GAP);
    element.style.translate = `${Math.max(GAP, left)}px ${Math.max(GAP, Math.round(top))}px`;
  }
</script>

{#if shown}
  <div role="tooltip" {@attach place}><Card card={shown.card} art={shown.art} size="large" /></div>
{/if}

<style>
  div {
    position: fixed;
    z-index: var(--layer-toast);
    top: 0;
    left: 0;
    border-radius: 0.7rem;
    box-shadow: var(--shadow);
    pointer-events: none;
    animation: appear var(--brief) 120ms backwards;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
