<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import { breakPoint, isBroken, lossesOf, type Army, type Table } from '#shared/sbg/battle.ts';
  import type { Side } from '#shared/sbg/tables.ts';
  import { t } from '../../app/i18n.ts';
  import { armoury, forceName } from '../armoury.svelte.ts';
  import UnitRow from './UnitRow.svelte';

  let { side, army, table }: { side: Side; army: Army; table: Table } = $props();

  const { starting, casualties } = $derived(lossesOf(table.units[side]));
  const first = $derived(table.priority === side);
  const breaking = $derived(isBroken(starting, casualties));
</script>

<section class="panel" data-side={side} aria-label={t(`sbg.side.${side}`)}>
  <header>
    <div class="title">
      <div>
        <p class="eyebrow">{t(`sbg.side.${side}`)}</p>
        <h2>{forceName(army)}</h2>
      </div>
      <button
        class="small"
        aria-pressed={first}
        onclick={() => first || armoury.play({ type: 'priority', side })}
      >
        <Crown />{t(first ? 'sbg.battle.hasPriority' : 'sbg.battle.givePriority')}
      </button>
    </div>
    <div class="meter"><i style:width="{(100 * casualties) / starting}%"></i></div>
    <div role="status">
      <p class="title">
        <b>{t('sbg.battle.losses', { casualties, starting })}</b>
        <span class="muted">
          {t('sbg.battle.breakPoint', { breakPoint: breakPoint(starting) })}
        </span>
      </p>
      {#if table.broken[side]}
        <p class="sbg-problem">{t('sbg.battle.broken')}</p>
      {:else if breaking}
        <p class="sbg-problem breaking">{t('sbg.battle.breaking')}</p>
      {:else}
        <p class="sbg-hint">
          {t('sbg.battle.holds', { count: Math.floor(breakPoint(starting)) + 1 - casualties })}
        </p>
      {/if}
    </div>
  </header>
  <div class="units">
    {#each table.units[side] as { unit, left }, at (at)}<UnitRow {side} {at} {unit} {left} />{/each}
  </div>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    padding: 0;
    border-top: 3px solid var(--side);
    overflow-wrap: anywhere;
  }
  header {
    padding: var(--space-3) var(--space-4) var(--space-2);
  }
  .title {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
  }
  .title button {
    flex: none;
  }
  .eyebrow {
    color: var(--side);
  }
  .meter {
    position: relative;
    height: 0.5rem;
    margin-block: var(--space-3) var(--space-2);
    border-radius: 1rem;
    background: var(--line);
  }
  .meter i {
    display: block;
    height: 100%;
    border-radius: inherit;
    background: var(--side);
    transition: width var(--brief);
  }
  /* The break point. */
  .meter::after {
    content: '';
    position: absolute;
    inset: -0.25rem auto -0.25rem 50%;
    border-left: 2px solid var(--text);
  }
  .breaking {
    color: var(--warning);
  }
  .units {
    padding-inline: var(--space-2);
    overflow-y: auto;
  }
</style>
