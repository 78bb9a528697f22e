<!-- @component A card's type, on the colour of its alignment. -->
<script lang="ts">
  import type { MeccgCard } from '#shared/meccg/card.ts';
  import Icon from '../../components/Icon.svelte';
  import { emblemOf, frameOf, sideOf } from './words.ts';

  let { card }: { card: MeccgCard } = $props();
</script>

<span data-frame={frameOf(card)} title={sideOf(card)}><Icon name={emblemOf(card)} /></span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-content: center;
    width: 1.35em;
    height: 1.35em;
    border-radius: 0.3em;
    background: var(--frame);
    color: var(--paper);
  }
</style>
