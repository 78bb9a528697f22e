<!-- @component A card's sphere and name, with the card itself on hover. -->
<script lang="ts">
  import type { Card } from '#shared/cards/card.ts';
  import { nameOf, t } from '../app/i18n.ts';
  import Icon from '../components/Icon.svelte';
  import { previews } from '../components/preview.svelte.ts';

  let { card }: { card: Card } = $props();
</script>

<span {@attach previews(card)}>
  {#if card.sphere}
    <Icon name={card.sphere} label={t(`sphere.${card.sphere}`)} tinted />
  {:else}
    <Icon name={card.type} />
  {/if}
  {nameOf(card)}
</span>
