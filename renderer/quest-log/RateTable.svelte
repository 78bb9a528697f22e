<!-- @component Win rates, a row for each. -->
<script lang="ts">
  import { rateInterval, share } from '#shared/lab/statistics.ts';
  import type { Subject, WinRate } from '#shared/quest-log/filter.ts';
  import { language, t } from '../app/i18n.ts';
  import Icon from '../components/Icon.svelte';
  import Whisker from '../lab/Whisker.svelte';
  import { versionedName } from './words.ts';

  interface Props {
    by: Subject;
    rates: readonly WinRate[];
    nameOf?: (rate: WinRate) => string;
    onpick: (rate: WinRate) => void;
  }

  let { by, rates, nameOf = versionedName, onpick }: Props = $props();

  const STEP = 100;
  type Column = 'name' | 'games' | 'wins' | 'rate';
  let order = $state<Column>();
  let shown = $state(STEP);

  const rateOf = ({ wins, games }: WinRate): number => share(wins, games);
  const collator = $derived(new Intl.Collator(language(), { numeric: true }));
  const ORDERS: Record<Column, (a: WinRate, b: WinRate) => number> = {
    name: (a, b) => collator.compare(nameOf(a), nameOf(b)),
    games: (a, b) => b.games - a.games,
    wins: (a, b) => b.wins - a.wins,
    rate: (a, b) => rateOf(b) - rateOf(a),
  };
  const sorted = $derived(order ? rates.toSorted(ORDERS[order]) : rates);
</script>

{#snippet heading(column: Column, text: string, colspan = 1)}
  {const direction = $derived(column === 'name' ? 'ascending' : 'descending')}
  <th scope="col" class={column} {colspan} aria-sort={order === column ? direction : undefined}>
    <button class="plain eyebrow" onclick={() => (order = column)}>{text}</button>
  </th>
{/snippet}

<table>
  <thead>
    <tr>
      {@render heading('name', t(`questLog.${by}`))}
      {@render heading('games', t('questLog.rates.games'))}
      {@render heading('wins', t('questLog.rates.wins'))}
      {@render heading('rate', t('questLog.rates.rate'), 2)}
      {#if by === 'quest'}<th scope="col" class="eyebrow">{t('questLog.rates.best')}</th>{/if}
    </tr>
  </thead>
  <tbody>
    {#each sorted.slice(0, shown) as rate (rate.key)}
      <tr>
        <th scope="row" class="name">
          <button class="plain" onclick={() => onpick(rate)}>
            {#if rate.sphere}<Icon
                name={rate.sphere}
                label={t(`sphere.${rate.sphere}`)}
                tinted
              />{/if}
            {nameOf(rate)}
          </button>
        </th>
        <td>{rate.games}</td>
        <td>{rate.wins}</td>
        <td><b>{t('questLog.rates.percent', { rate: rateOf(rate) })}</b></td>
        <td class="bar">
          <Whisker
            value={rateOf(rate)}
            interval={rateInterval(rate.wins, rate.games)}
            scale={[0, 1]}
          />
        </td>
        {#if by === 'quest'}<td>{rate.best ?? '–'}</td>{/if}
      </tr>
    {/each}
  </tbody>
</table>
{#if rates.length > shown}
  <button class="more" onclick={() => (shown += STEP)}>{t('questLog.rates.more')}</button>
{/if}

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: lining-nums tabular-nums;
  }
  th,
  td {
    padding: 0.3rem var(--space-2);
    border-bottom: 1px solid var(--line);
    text-align: right;
    white-space: nowrap;
  }
  .name {
    width: 50%;
    text-align: left;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  .rate {
    text-align: left;
  }
  .bar {
    width: 30%;
  }
  [aria-sort] button,
  th button:hover {
    color: var(--accent);
  }
  tbody th {
    font: 700 1.05rem var(--serif);
    font-variant-numeric: lining-nums;
  }
  tbody tr:hover {
    background: var(--hover);
  }
  .more {
    margin-block: var(--space-3);
  }
</style>
