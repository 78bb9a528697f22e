<script lang="ts">
  import type { CardView } from '#shared/game/view.ts';
  import Icon from '../components/Icon.svelte';

  let { back }: { back: CardView['back'] } = $props();
</script>

<div data-frame="{back}Back"><Icon name="{back}Back" /></div>

<style>
  div {
    display: grid;
    place-items: center;
    width: 8em;
    height: 10.6em;
    border-radius: 0.55em;
    background: radial-gradient(color-mix(in oklab, var(--frame), #e9b868 26%), var(--frame) 75%);
    box-shadow:
      inset 0 0 0 0.35em var(--frame),
      inset 0 0 0 0.43em #e9cd8866,
      0 0 0 1px #000000a0,
      0 0.12em 0.3em #00000070;
    color: #e9cd88b0;
    font-size: var(--card-font, 0.87rem);
  }
  div :global(svg) {
    font-size: 4em;
  }
</style>
