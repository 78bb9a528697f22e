<script lang="ts">
  import type { ResolvedDeck } from '#shared/decks/resolve.ts';
  import { deckStatistics, TOP_COST } from '#shared/decks/statistics.ts';
  import { t } from '../app/i18n.ts';
  import type { Glyph } from '../components/glyphs.ts';
  import Icon from '../components/Icon.svelte';

  let { deck }: { deck: ResolvedDeck } = $props();

  const { costs, meanCost, spheres, types, stats } = $derived(deckStatistics(deck));
  const tallest = $derived(Math.max(...costs.map(({ count }) => count)));
  const commonest = $derived(Math.max(...types.map(({ count }) => count)));
  const strongest = $derived(Math.max(...stats.map(({ heroes, allies }) => heroes + allies)));
  // Any hero pays for neutral cards, so they take no share from the spheres.
  const totalCost = $derived(
    spheres.reduce((sum, { sphere, cost }) => sum + (sphere === 'neutral' ? 0 : cost), 0),
  );
  const totalIncome = $derived(spheres.reduce((sum, { income }) => sum + income, 0));

  const share = (part: number, whole: number): string =>
    `${whole > 0 ? Math.min(100, (100 * part) / whole) : 0}%`;
</script>

{#snippet label(icon: Glyph, text: string, tinted = false)}
  <span class="label"><Icon name={icon} {tinted} /><span>{text}</span></span>
{/snippet}

<section>
  <h3 class="eyebrow">
    {t('charts.cost')}
    {#if meanCost !== undefined}<span>{t('charts.mean', { mean: meanCost })}</span>{/if}
  </h3>
  <div class="curve">
    {#each costs as { cost, count, spheres } (cost)}
      {const shown = $derived(cost === TOP_COST ? `${cost}+` : cost)}
      <div class="column" role="img" aria-label={t('charts.costColumn', { cost: shown, count })}>
        <span class="figure">{count || ''}</span>
        <div class="stack" style:--height={tallest > 0 ? count / tallest : 0}>
          {#each spheres as { sphere, count } (sphere)}
            <i
              style:flex={count}
              style:color="var(--{sphere})"
              title="{t(`sphere.${sphere}`)} {count}"
            ></i>
          {/each}
        </div>
        <span class="axis">{shown}</span>
      </div>
    {/each}
  </div>
</section>

<section>
  <h3 class="eyebrow">
    {t('charts.spheres')}
    <span><i></i>{t('charts.cost')} <i class="faint"></i>{t('charts.income')}</span>
  </h3>
  {#each spheres as { sphere, count, cost, income } (sphere)}
    <div class="row" title={t('charts.sphereRow', { count, cost, income })}>
      {@render label(sphere, t(`sphere.${sphere}`), true)}
      <span class="pair" style:color="var(--{sphere})">
        <i style:width={share(cost, totalCost)}></i>
        <i class="faint" style:width={share(income, totalIncome)}></i>
      </span>
      <span class="figure">{cost} / {income}</span>
    </div>
  {/each}
</section>

<section>
  <h3 class="eyebrow">{t('charts.types')}</h3>
  {#each types as { type, count } (type)}
    <div class="row">
      {@render label(type, t(`type.${type}`))}
      <span class="bar"><i style:width={share(count, commonest)}></i></span>
      <span class="figure">{count}</span>
    </div>
  {/each}
</section>

<section>
  <h3 class="eyebrow">
    {t('charts.stats')}
    <span><i></i>{t('editor.heroes')} <i class="faint"></i>{t('charts.allies')}</span>
  </h3>
  {#each stats as { stat, heroes, allies } (stat)}
    <div class="row">
      {@render label(stat, t(`stat.${stat}`))}
      <span class="bar">
        <i style:width={share(heroes, strongest)}></i>
        <i class="faint" style:width={share(allies, strongest)}></i>
      </span>
      <span class="figure">{heroes} + {allies}</span>
    </div>
  {/each}
</section>

<style>
  section {
    margin-top: var(--space-3);
    font-size: var(--text-small);
  }
  h3 {
    display: flex;
    justify-content: space-between;
    margin-bottom: var(--space-1);
  }
  h3 span {
    font-weight: 400;
    letter-spacing: 0;
    text-transform: none;
  }
  i {
    display: block;
    background: currentColor;
  }
  h3 i {
    display: inline-block;
    width: 0.7em;
    height: 0.7em;
    margin-inline: 0.4em 0.3em;
  }
  .faint {
    opacity: 0.4;
  }
  .figure {
    font-variant-numeric: tabular-nums;
    text-align: right;
    white-space: nowrap;
  }
  .curve {
    --tallest: 7vh;
    display: flex;
    align-items: end;
    height: calc(var(--tallest) + 3em);
  }
  .column {
    display: grid;
    flex: 1;
    justify-items: center;
  }
  .stack {
    display: flex;
    flex-direction: column-reverse;
    gap: 1px;
    width: 65%;
    height: calc(var(--height) * var(--tallest));
  }
  .axis {
    width: 100%;
    border-top: 1px solid var(--line-strong);
    color: var(--text-muted);
    text-align: center;
  }
  .row {
    display: grid;
    grid-template-columns: 9em 1fr 3.6em;
    align-items: center;
    gap: var(--space-1);
  }
  .label {
    display: flex;
    align-items: center;
    gap: 0.35em;
    white-space: nowrap;
  }
  .label span {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .pair {
    display: grid;
    grid-auto-rows: 0.4em;
    gap: 1px;
  }
  .bar {
    display: flex;
    height: 0.55em;
    color: var(--accent);
  }
</style>
