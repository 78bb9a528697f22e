<!-- @component A hero or card of the log, with the card itself on hover if it is known. -->
<script lang="ts">
  import type { Hero } from '#shared/campaign/campaign.ts';
  import { nameOf, t } from '../app/i18n.ts';
  import { cardPool } from '../cards/pool.svelte.ts';
  import Icon from '../components/Icon.svelte';
  import { previews } from '../components/preview.svelte.ts';

  let { card, isHero = true }: { card: Hero; isHero?: boolean } = $props();

  const known = $derived(card.id === undefined ? undefined : cardPool().byId(card.id));
</script>

<span {@attach known && previews(known)}>
  {#if card.sphere}<Icon
      name={card.sphere}
      label={t(`sphere.${card.sphere}`)}
      tinted
    />{:else if isHero}<span class="muted"><Icon name="hero" /></span>{/if}
  {nameOf(card)}
</span>
