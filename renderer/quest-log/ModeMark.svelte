<!-- @component A mode's mark on the map: filled once it is beaten, ringed once it is tried. -->
<script lang="ts">
  import Feather from '@lucide/svelte/icons/feather';
  import Skull from '@lucide/svelte/icons/skull';
  import Swords from '@lucide/svelte/icons/swords';
  import type { Mode } from '#shared/game/round.ts';

  let { mode, won, tried }: { mode: Mode; won?: boolean; tried?: boolean } = $props();

  const Mark = $derived({ easy: Feather, normal: Swords, nightmare: Skull }[mode]);
</script>

<span class={[mode, { won, tried }]}><Mark /></span>

<style>
  span {
    display: inline-grid;
    place-items: center;
    width: 1.35rem;
    height: 1.35rem;
    border: 1px solid transparent;
    border-radius: 50%;
    color: var(--line-strong);
    font-size: 0.75rem;
  }
  .easy {
    --tone: var(--success);
  }
  .normal {
    --tone: var(--accent);
  }
  .nightmare {
    --tone: var(--danger);
  }
  .tried {
    border: 1px dashed var(--tone);
    color: var(--tone);
  }
  .won {
    border: 0;
    background: var(--tone);
    color: var(--on-accent);
  }
</style>
