<script lang="ts">
  import type { Route } from '#shared/meccg/table/routes.ts';
  import { t } from '../../app/i18n.ts';

  let { kind, route }: { kind: 'safest' | 'fastest' | 'both'; route: Route } = $props();

  const { steps, noFailure, expectedTurns } = $derived(route);
</script>

<section class={['panel', kind]} aria-label={t(`meccg.deeps.${kind}`)}>
  <h2>{t(`meccg.deeps.${kind}`)}</h2>
  <p>
    <b>{t('meccg.dice.percent', { chance: noFailure.valueOf() })}</b>
    {t('meccg.deeps.noFailure')}
    <span class="meccg-note">{noFailure.toFraction()}</span>
  </p>
  <p>
    <b>{t('meccg.deeps.turns', { turns: expectedTurns.valueOf() })}</b>
    {t('meccg.deeps.expectedTurns', { turns: expectedTurns.valueOf() })}
    <span class="meccg-note">{expectedTurns.toFraction()}</span>
  </p>
  <ol>
    {#each steps as { to, roll, chance } (to)}
      <li>
        {t(`meccg.place.${to}`)}
        <span class="muted">
          {chance.equals(1) ? t('meccg.deeps.noRoll') : t('meccg.deeps.roll', { roll })}
        </span>
      </li>
    {/each}
  </ol>
</section>

<style>
  section {
    padding: var(--space-2) var(--space-3);
    border-left: 5px solid var(--accent);
  }
  .fastest {
    border-left: 5px dashed var(--spirit);
  }
  h2 {
    margin-bottom: var(--space-1);
    font-size: 1.1rem;
  }
  ol {
    margin: var(--space-1) 0 0;
    padding-left: 1.3em;
    font-size: var(--text-small);
  }
  span {
    float: right;
  }
</style>
