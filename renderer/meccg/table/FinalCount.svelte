<script lang="ts">
  import type { TableState } from '#shared/meccg/table-state.ts';
  import {
    CALLING,
    callingPoints,
    finalCount,
    pointsBy,
    SOURCES,
    type FinalCount,
    type Points,
    type Source,
  } from '#shared/meccg/table/final-count.ts';
  import { t } from '../../app/i18n.ts';
  import NumberField from './NumberField.svelte';

  let { table = $bindable(), fromCards }: { table: TableState; fromCards: Points } = $props();

  const points = $derived(pointsBy((source) => fromCards[source] + table.own.points[source]));
  const own = $derived(finalCount({ ...table.own, points }, table.opponent.points));
  const opponent = $derived(finalCount(table.opponent, points));
  const margin = $derived(own.total - opponent.total);
  const calling = $derived(CALLING[table.length]);

  const field = (side: 'own' | 'opponent', what: string): string =>
    t('meccg.count.field', {
      who: t(side === 'own' ? 'meccg.count.you' : 'meccg.count.opponent'),
      what,
    });
</script>

{#snippet counted({ points, doubled, cut }: FinalCount, source: Source)}
  <td class="counted">
    <b>{points[source]}</b>
    {#if doubled.includes(source)}
      <small>{t(cut === source ? 'meccg.count.doubledThenCut' : 'meccg.count.doubled')}</small>
    {:else if cut === source}
      <small>{t('meccg.count.cut')}</small>
    {/if}
  </td>
{/snippet}

<section class="panel meccg-stack" aria-label={t('meccg.count.title')}>
  <div class="meccg-field">
    <h2>{t('meccg.count.title')}</h2>
    <b role="status">
      {t('meccg.count.result', {
        lead: margin > 0 ? 'you' : margin < 0 ? 'opponent' : 'level',
        margin: Math.abs(margin),
      })}
    </b>
  </div>
  <table>
    <thead>
      <tr>
        <td rowspan="2"></td>
        <th colspan="3" scope="colgroup">{t('meccg.count.you')}</th>
        <th colspan="2" scope="colgroup">{t('meccg.count.opponent')}</th>
      </tr>
      <tr class="meccg-note">
        <th scope="col">{t('meccg.count.cards')}</th>
        <th scope="col">{t('meccg.count.other')}</th>
        <th scope="col">{t('meccg.count.counted')}</th>
        <th scope="col">{t('meccg.tab.points')}</th>
        <th scope="col">{t('meccg.count.counted')}</th>
      </tr>
    </thead>
    <tbody>
      {#each SOURCES as source (source)}
        {const what = $derived(t(`meccg.count.${source}`))}
        <tr>
          <th scope="row">{what}</th>
          <td>{fromCards[source]}</td>
          <td><NumberField label={field('own', what)} bind:value={table.own.points[source]} /></td>
          {@render counted(own, source)}
          <td>
            <NumberField
              label={field('opponent', what)}
              bind:value={table.opponent.points[source]}
            />
          </td>
          {@render counted(opponent, source)}
        </tr>
      {/each}
      <tr>
        <th scope="row" colspan="2">{t('meccg.count.matched')}</th>
        {#each ['own', 'opponent'] as const as side (side)}
          <td>
            <NumberField
              label={field(side, t('meccg.count.matched'))}
              min={0}
              bind:value={table[side].matched}
            />
          </td>
          <td></td>
        {/each}
      </tr>
      <tr>
        <th scope="row" colspan="2">{t('meccg.count.eliminated')}</th>
        {#each ['own', 'opponent'] as const as side (side)}
          <td>
            <input
              type="checkbox"
              aria-label={field(side, t('meccg.count.eliminated'))}
              bind:checked={table[side].avatarEliminated}
            />
          </td>
          <td></td>
        {/each}
      </tr>
    </tbody>
    <tfoot>
      <tr>
        <th scope="row" colspan="3">{t('meccg.count.total')}</th>
        <td class="meccg-figure">{own.total}</td>
        <td></td>
        <td class="meccg-figure">{opponent.total}</td>
      </tr>
    </tfoot>
  </table>
  <p class="meccg-note">
    {t('meccg.count.rules')}
    {t('meccg.count.calling', {
      ...calling,
      own: callingPoints({ ...table.own, points }),
      any: calling.exhaustions + 1,
      player: table.player,
    })}
  </p>
</section>

<style>
  table {
    border-collapse: collapse;
    text-align: center;
  }
  td,
  th {
    padding: 2px var(--space-1);
  }
  thead .meccg-note th,
  tbody th {
    font-weight: 400;
  }
  [scope='row'] {
    padding-left: 0;
    text-align: left;
  }
  [scope='colgroup'],
  tbody tr:last-child {
    border-bottom: 1px solid var(--line);
  }
  [scope='colgroup'] + [scope='colgroup'] {
    border-left: var(--space-3) solid transparent;
  }
  .counted {
    width: 6.5em;
    white-space: nowrap;
  }
  small,
  .meccg-figure {
    color: var(--accent);
  }
</style>
