<script lang="ts">
  import { plot } from '@observablehq/plot';
  import type { ChartSpec } from './charts.ts';

  /** With no `spec`, `empty` says why there is nothing to draw. */
  let { title, spec, empty }: { title: string; spec: ChartSpec | undefined; empty?: string } =
    $props();

  let width = $state(0);

  function draw(holder: HTMLElement): void {
    if (!spec || width === 0) return;
    const size = {
      width,
      height: Math.round(Math.min(240, width * 0.56)),
      marginLeft: 36,
      marginTop: 8,
      marginRight: 14,
      marginBottom: 38,
    };
    const chart = plot({ ...size, ...spec.options, style: { font: 'inherit' } });
    // The holder is the picture that a screen reader meets; Plot names each mark in English.
    chart.ariaHidden = 'true';
    holder.replaceChildren(chart);
  }
</script>

<section class="panel">
  <h3>{title}</h3>
  {#if spec}
    <div class="plot" role="img" aria-label={title} bind:clientWidth={width} {@attach draw}></div>
    <p class="footnote">
      {#each spec.series as { label, colour } (label)}<span>
          <i style:background={colour}></i>{label}
        </span>{/each}
    </p>
  {:else}
    <p class="muted">{empty}</p>
  {/if}
</section>

<style>
  .plot {
    color: var(--text-muted);
    font-size: 0.8rem;
  }
  .footnote {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--space-3);
  }
  i {
    display: inline-block;
    width: 0.7em;
    height: 0.7em;
    margin-right: 0.35em;
    border-radius: 0.2em;
  }
</style>
