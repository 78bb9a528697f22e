<!-- @component A figure and its interval on a scale. Its numbers are always written beside it too. -->
<script lang="ts">
  import type { Interval } from '#shared/lab/statistics.ts';

  interface Props {
    value: number;
    interval: Interval;
    scale: Interval;
    tone?: 'good' | 'bad' | 'unsure';
  }

  let { value, interval, scale, tone }: Props = $props();

  const at = (figure: number): number =>
    Math.min(100, Math.max(0, (100 * (figure - scale[0])) / (scale[1] - scale[0])));
</script>

<div class={tone} aria-hidden="true">
  {#if scale[0] < 0}<i class="zero" style:left="{at(0)}%"></i>{:else}<i
      class="fill"
      style:width="{at(value)}%"
    ></i>{/if}
  <i class="span" style:left="{at(interval[0])}%" style:right="{100 - at(interval[1])}%"></i>
  <i class="dot" style:left="{at(value)}%"></i>
</div>

<style>
  div {
    position: relative;
    min-width: 7rem;
    height: 0.9rem;
    border-radius: 0.25rem;
    background: var(--surface-sunken);
    color: var(--accent);
  }
  .good {
    color: var(--success);
  }
  .bad {
    color: var(--danger);
  }
  .unsure {
    color: var(--text-muted);
  }
  i {
    position: absolute;
    inset-block: 0;
    background: currentColor;
  }
  .fill {
    left: 0;
    border-radius: inherit;
    opacity: 0.25;
  }
  .zero {
    width: 1px;
    background: var(--line-strong);
  }
  .span {
    inset-block: calc(50% - 1px);
  }
  .dot {
    inset-block: 20%;
    aspect-ratio: 1;
    border-radius: 50%;
    translate: -50%;
  }
</style>
