<!-- @component Whether two decks differ by more than chance, in plain words. -->
<script lang="ts">
  import { comparisonOf } from '#shared/lab/comparison.ts';
  import type { Pairing } from '#shared/lab/tally.ts';
  import { t } from '../app/i18n.ts';
  import { figure, range, signed } from './words.ts';

  let { pairing, names }: { pairing: Pairing; names: string[] } = $props();

  const { winRate, score } = $derived(comparisonOf(pairing));
  const [first = '', second = ''] = $derived(names);
  const better = (verdict: string): string => (verdict === 'first' ? first : second);
  // The figures are the second deck's less the first's; they are told from the leader's side.
  const sign = $derived(winRate.difference < 0 ? -1 : 1);
  const [low, high] = $derived(winRate.interval);
  const points = (rate: number): string => signed(rate * 100);
</script>

<section class="panel" data-verdict={winRate.verdict}>
  <h2>
    {winRate.verdict === 'noise'
      ? t('lab.verdict.noise')
      : t('lab.verdict.better', { deck: better(winRate.verdict) })}
  </h2>
  <p>
    {t('lab.verdict.figures', {
      ahead: sign < 0 ? first : second,
      lead: figure(sign * winRate.difference * 100, 1),
      range: range(sign < 0 ? [-high, -low] : [low, high], points),
      n: winRate.games,
    })}
    {t('lab.verdict.split', { first, second, n: pairing.onlyFirst, m: pairing.onlySecond })}
  </p>
  {#if score}
    <p>
      {score.verdict === 'noise'
        ? t('lab.verdict.sameScore')
        : t('lab.verdict.score', {
            deck: better(score.verdict),
            points: figure(Math.abs(score.difference), 1),
          })}
    </p>
  {/if}
</section>

<style>
  section:not([data-verdict='noise']) {
    border-color: var(--accent);
  }
</style>
