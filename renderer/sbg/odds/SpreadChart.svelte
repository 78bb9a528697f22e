<!-- @component The chance of each number of something. -->
<script lang="ts">
  import { barY, gridY, ruleY } from '@observablehq/plot';
  import type { Spread } from '#shared/sbg/dice/odds.ts';
  import { language, t } from '../../app/i18n.ts';
  import Chart from '../../lab/Chart.svelte';
  import type { ChartSpec } from '../../lab/charts.ts';
  import { factWords, percent } from './words.ts';

  let { spread, exact }: { spread: Spread; exact: boolean } = $props();

  /** A long tail of bars too low to see is left to the table. */
  const VISIBLE = 0.0005;
  const FEW_BARS = 12;

  const spec = $derived.by((): ChartSpec => {
    const few = spread.bars.length <= FEW_BARS;
    const bars = spread.bars.filter(({ decimal }) => few || decimal >= VISIBLE);
    const tickFormat = (share: number): string =>
      share.toLocaleString(language(), { style: 'percent' });
    return {
      series: [],
      options: {
        height: 120,
        marginBottom: 22,
        marginLeft: 40,
        x: { label: null, tickSize: 0, padding: 0.25 },
        y: { label: null, ticks: 3, tickSize: 0, tickFormat },
        marks: [
          gridY({ ticks: 3 }),
          barY(bars, { x: 'value', y: 'decimal', fill: 'var(--accent)' }),
          ruleY([0], { strokeOpacity: 0.4 }),
        ],
      },
    };
  });
</script>

<div class="lab-report spread">
  <Chart title={factWords(spread)} {spec} />
  <details>
    <summary class="sbg-hint">{t(exact ? 'sbg.odds.fractions' : 'sbg.odds.figures')}</summary>
    <table>
      <tbody>
        {#each spread.bars as bar (bar.value)}
          <tr>
            <th scope="row">{bar.value}</th>
            {#if exact}<td class="fraction">{bar.fraction}</td>{/if}
            <td>{percent(bar)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </details>
</div>

<style>
  .spread {
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--surface);
  }
  .spread :global(.panel) {
    gap: 0;
    padding-bottom: 0;
    border: 0;
  }
  details {
    padding: 0 var(--space-4) var(--space-2);
    font-size: var(--text-small);
  }
  th {
    width: 2.5em;
  }
  td.fraction {
    color: var(--text-muted);
    white-space: normal;
    overflow-wrap: anywhere;
  }
</style>
