<script lang="ts">
  import type { Item } from './items.ts';

  let { items }: { items: Item[] } = $props();
</script>

{#each items as { label, run }, at (at)}
  <button class="plain" onclick={run}>{label}</button>
{/each}

<style>
  button {
    padding: 0.2em var(--space-2);
    border-radius: var(--radius);
    outline-offset: -2px;
  }
  button:hover {
    background: var(--hover);
    color: var(--accent);
  }
</style>
