<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import type { MeccgCard } from '#shared/meccg/card.ts';
  import { mayDiscard, STAGE_THRESHOLDS, stagePoints } from '#shared/meccg/table/stage-points.ts';
  import { t } from '../../app/i18n.ts';
  import { nameById, nameOf } from '../cards/words.ts';
  import Counter from './Counter.svelte';

  let { cards, other = $bindable() }: { cards: MeccgCard[]; other: number } = $props();

  const total = $derived(stagePoints(cards, other));
  const names = $derived([...new Set(mayDiscard(cards, other).map(nameOf))].join(', '));
</script>

<section class="panel" aria-label={t('meccg.stat.stagePoints')}>
  <div class="meccg-field">
    <h2>{t('meccg.stat.stagePoints')}</h2>
    <output class="meccg-figure">{total}</output>
    <Counter label={t('meccg.stage.other')} bind:value={other} />
  </div>
  {#if cards.some(({ alignment }) => alignment === 'Stage')}
    <p class="meccg-note">
      {names ? t('meccg.stage.mayDiscard', { names }) : t('meccg.stage.noDiscard')}
    </p>
  {/if}
  <details>
    <summary class="meccg-note">{t('meccg.stage.thresholds')}</summary>
    <ul class="meccg-list meccg-note">
      {#each STAGE_THRESHOLDS as { points, cards } (points)}
        <li class={{ reached: total >= points }}>
          <b>{points}</b>
          <span>
            {#if total >= points}<Check aria-label={t('meccg.stage.reached')} />{/if}
          </span>
          {cards.map(nameById).join(', ')}
        </li>
      {/each}
    </ul>
  </details>
</section>

<style>
  section {
    padding-block: var(--space-3);
  }
  output {
    flex: 1;
    color: var(--accent);
  }
  summary,
  li {
    margin-top: var(--space-1);
  }
  li {
    display: grid;
    grid-template-columns: 1.5em 1.5em 1fr;
  }
  .reached {
    color: var(--success);
  }
</style>
