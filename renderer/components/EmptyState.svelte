<!-- @component What a screen shows while it has nothing to list: why, and what to do next. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    icon: Snippet;
    title?: string;
    /** The title's heading level: 1 where the screen has no other. */
    level?: 1 | 2;
    text: string;
    /** Buttons. */
    children?: Snippet;
  }

  let { icon, title, level = 2, text, children }: Props = $props();
</script>

<div class="empty">
  {@render icon()}
  {#if title}<svelte:element this={`h${level}`} class="title">{title}</svelte:element>{/if}
  <p class="muted">{text}</p>
  {#if children}<div class="buttons">{@render children()}</div>{/if}
</div>

<style>
  .empty {
    display: grid;
    justify-items: center;
    gap: var(--space-3);
    max-width: 36rem;
    margin: auto;
    padding-block: 12vh;
    text-align: center;
  }
  .empty > :global(svg) {
    width: 4.5rem;
    height: 4.5rem;
    color: var(--line-strong);
    stroke-width: 1.5;
  }
  .title {
    font-size: 1.4rem;
  }
  p {
    font-size: var(--text-large);
    text-wrap: balance;
  }
  .buttons {
    display: flex;
    gap: var(--space-2);
  }
</style>
