<!-- @component A whole number, or nothing. -->
<script lang="ts">
  import { MOST_POINTS } from '#shared/quest-log/score-sheet.ts';

  interface Props {
    value: number | undefined;
    /** For one that no `<label>` wraps. */
    label?: string;
    min?: number;
    disabled?: boolean;
    placeholder?: string;
  }

  let { value = $bindable(), label, min = 0, disabled, placeholder }: Props = $props();

  function set(typed: number | null | undefined): void {
    value =
      typeof typed === 'number'
        ? Math.min(MOST_POINTS, Math.max(min, Math.trunc(typed)))
        : undefined;
  }
</script>

<input
  type="number"
  aria-label={label}
  {min}
  max={MOST_POINTS}
  {disabled}
  {placeholder}
  bind:value={() => value, set}
  onfocus={(event) => event.currentTarget.select()}
/>

<style>
  input {
    width: 4.75rem;
    font-variant-numeric: tabular-nums;
  }
</style>
