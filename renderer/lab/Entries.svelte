<!-- @component The win rate of each deck or quest. A click shows its full report below. -->
<script lang="ts">
  import type { Report } from '#shared/lab/report.ts';
  import { t } from '../app/i18n.ts';
  import Whisker from './Whisker.svelte';
  import { figure, percent, range } from './words.ts';

  let {
    label,
    names,
    reports,
    entry = $bindable(),
  }: { label: string; names: string[]; reports: Report[]; entry: number } = $props();

  const anyAborted = $derived(reports.some(({ aborted }) => aborted > 0));
</script>

<section class="panel">
  <table data-entries>
    <thead>
      <tr>
        <th>{label}</th>
        <th colspan="2">{t('lab.winRate')}</th>
        <th>{t('lab.interval')}</th>
        <th>{t('lab.rounds')}</th>
        <th>{t('lab.score')}</th>
        {#if anyAborted}<th>{t('lab.aborted')}</th>{/if}
      </tr>
    </thead>
    <tbody>
      {#each reports as { winRate, interval, meanRounds, meanScore, aborted }, at (at)}
        <tr>
          <th scope="row">
            <button class="plain" aria-pressed={at === entry} onclick={() => (entry = at)}>
              {names[at]}
            </button>
          </th>
          <td class="scale"><Whisker value={winRate} {interval} scale={[0, 1]} /></td>
          <td><b>{percent(winRate, 1)}</b></td>
          <td class="muted">{range(interval, (rate) => percent(rate, 1))}</td>
          <td>{figure(meanRounds, 1)}</td>
          <td>{meanScore === null ? '–' : figure(meanScore)}</td>
          {#if anyAborted}<td>{figure(aborted)}</td>{/if}
        </tr>
      {/each}
    </tbody>
  </table>
  <p class="footnote">{t('lab.entries.explained')}</p>
</section>

<style>
  .scale {
    width: 28%;
  }
  button {
    width: 100%;
    padding-left: var(--space-2);
    border-left: 2px solid transparent;
  }
  button:hover {
    color: var(--accent);
  }
  button[aria-pressed='true'] {
    border-color: var(--accent);
    color: var(--accent);
    font-weight: 700;
  }
</style>
