<!-- @component A card on one line of a search. -->
<script lang="ts">
  import type { MeccgCard } from '#shared/meccg/card.ts';
  import Emblem from './Emblem.svelte';
  import { kindOf, nameOf, sideOf } from './words.ts';

  let { card }: { card: MeccgCard } = $props();
</script>

<Emblem {card} />
<span class="name">{nameOf(card)}</span>
<span class="kind muted">{sideOf(card)} · {kindOf(card)}</span>
<span class="set muted">{card.set}</span>

<style>
  span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .name {
    flex: 4 1 0;
    font-weight: 600;
  }
  .kind {
    flex: 3 1 0;
  }
  .set {
    flex: 0 0 1.8em;
  }
  .muted {
    font-size: var(--text-small);
  }
</style>
