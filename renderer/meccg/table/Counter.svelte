<!-- @component A number between bounds, raised and lowered a step at a time. -->
<script lang="ts">
  import Stepper from '../../hand/Stepper.svelte';

  let {
    label,
    value = $bindable(),
    signed = false,
  }: { label: string; value: number; signed?: boolean } = $props();

  const LIMIT = 99;
  const min = $derived(signed ? -LIMIT : 0);
</script>

<div>
  <Stepper
    {label}
    value={signed && value !== 0 ? `${value > 0 ? '+' : '−'}${Math.abs(value)}` : value}
    lowers={value > min}
    onstep={(amount) => (value = Math.max(min, Math.min(LIMIT, value + amount)))}
  />
</div>

<style>
  div {
    margin-inline: calc(-1 * var(--space-2));
  }
</style>
