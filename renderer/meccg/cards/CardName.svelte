<!-- @component A card's name, which opens the card. -->
<script lang="ts">
  import type { MeccgCard } from '#shared/meccg/card.ts';
  import Dialog from '../../components/Dialog.svelte';
  import CardFace from './CardFace.svelte';
  import Emblem from './Emblem.svelte';
  import { nameOf } from './words.ts';

  let { card }: { card: MeccgCard } = $props();

  let open = $state(false);
</script>

<button class="plain" onclick={() => (open = true)}><Emblem {card} />{nameOf(card)}</button>
{#if open}
  <Dialog title={nameOf(card)} onclose={() => (open = false)}><CardFace {card} /></Dialog>
{/if}

<style>
  button {
    display: inline-flex;
    align-items: center;
    gap: 0.4em;
    font-weight: 600;
  }
  button:hover {
    color: var(--accent);
  }
</style>
