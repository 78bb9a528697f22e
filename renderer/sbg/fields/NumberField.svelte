<!-- @component A whole number. One out of range gets a message, and never reaches `value`. -->
<script lang="ts">
  import type { Message } from '#shared/messages/message.ts';
  import type { Range } from '#shared/sbg/profile.ts';
  import { collectedFaults } from './faults.ts';
  import Problem from './Problem.svelte';

  interface Props {
    label: string;
    value: number;
    range: Range;
    problem?: Message;
    /** Drawn as one characteristic of a profile. */
    stat?: boolean;
  }

  let { label, value = $bindable(), range, problem, stat = false }: Props = $props();

  const id = $props.id();
  const faults = collectedFaults();
  const [least, most] = $derived(range);
  let typed = $derived<number | null>(value);

  const fits = (number: number | null): number is number =>
    number !== null && Number.isInteger(number) && number >= least && number <= most;
  const shownProblem = $derived<Message | undefined>(
    fits(typed) ? problem : { key: 'sbg.problem.range', params: { field: label, least, most } },
  );

  function type(number: number | null): void {
    if (fits(number)) value = number;
    typed = number;
  }

  $effect(() => {
    if (fits(typed)) return;
    faults?.add(id);
    return () => faults?.delete(id);
  });
</script>

<label class={['sbg-field', { stat }]}>
  <span>{label}</span>
  <input
    type="number"
    min={least}
    max={most}
    bind:value={() => typed, type}
    aria-invalid={!!shownProblem}
    aria-describedby={shownProblem && id}
    onfocus={(event) => event.currentTarget.select()}
  />
</label>
<Problem {id} problem={shownProblem} />

<style>
  input {
    width: 4.8rem;
  }
  .stat {
    flex: 1 1 0;
    min-width: max-content;
    max-width: 5rem;
    text-align: center;
  }
  .stat span {
    font-size: 0.75rem;
  }
  .stat input {
    width: 2.4rem;
    min-width: 100%;
    min-height: 0;
    padding: 0.1em 0;
    background: var(--surface-sunken);
    font: 700 1.2rem var(--serif);
    font-variant-numeric: lining-nums;
    text-align: center;
  }
  .stat input::-webkit-inner-spin-button {
    display: none;
  }
</style>
