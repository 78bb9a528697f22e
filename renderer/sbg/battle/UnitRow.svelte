<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import {
    ceilingOf,
    modelsLeft,
    mountsLeft,
    standsAlone,
    UNLISTED,
    type Counter,
    type Counters,
    type Unit,
  } from '#shared/sbg/battle.ts';
  import type { Side } from '#shared/sbg/tables.ts';
  import { t } from '../../app/i18n.ts';
  import Icon from '../../components/Icon.svelte';
  import Stepper from '../../hand/Stepper.svelte';
  import { armoury } from '../armoury.svelte.ts';
  import { focusOn } from '../focus.ts';
  import { sendToFight } from '../odds/questions.svelte.ts';
  import { shown } from '../tabs.svelte.ts';

  let { side, at, unit, left }: { side: Side; at: number; unit: Unit; left: Counters } = $props();

  const { profile, name } = $derived(unit);
  const alone = $derived(standsAlone(profile));
  const gone = $derived(modelsLeft(left) === 0);
  const counters = $derived<Counter[]>([
    alone ? 'wounds' : 'models',
    ...(profile.hero ? (['might', 'will', 'fate'] as const) : []),
    ...(profile.mount ? [alone ? ('mountWounds' as const) : ('mounts' as const)] : []),
  ]);

  function valueOf(counter: Counter): number {
    const mounts = mountsLeft(unit, left);
    if (counter === 'mounts') return mounts;
    return counter === 'mountWounds' && mounts === 0 ? 0 : left[counter];
  }

  function step(counter: Counter, amount: number): void {
    const from = valueOf(counter);
    const to = Math.max(0, Math.min(ceilingOf(unit, counter), from + amount));
    if (to !== from && to !== left[counter])
      void armoury.play({ type: 'count', side, unit: at, counter, to });
  }

  function toOdds(): void {
    sendToFight(side, at);
    shown.tab = 'odds';
    void focusOn(`section[data-side=${side}] select`);
  }
</script>

<div class="unit" role="group" aria-label={name}>
  <div class="name">
    <h3 class={{ gone }}><Icon name={gone ? 'enemy' : profile.hero ? 'hero' : 'ally'} /> {name}</h3>
    {#if alone && left.wounds === 0}
      <span class="sbg-problem">{t('sbg.battle.slain')}</span>
    {:else if alone}
      <button class="quiet small" aria-pressed={gone} onclick={() => step('models', gone ? 1 : -1)}>
        {t(gone ? 'sbg.battle.fled' : 'sbg.battle.flee')}
      </button>
    {/if}
    {#if profile.id !== UNLISTED}
      <button
        class="quiet small"
        aria-label={t('sbg.battle.toOddsFor', { name })}
        disabled={gone}
        onclick={toOdds}
      >
        <Dices />{t('sbg.battle.toOdds')}
      </button>
    {/if}
  </div>
  <div class="counters">
    {#each counters as counter (counter)}
      <Stepper
        label={t(`sbg.counter.${counter}`)}
        value={valueOf(counter)}
        lowers={valueOf(counter) > 0}
        onstep={(amount) => step(counter, amount)}
      />
    {/each}
  </div>
</div>

<style>
  .unit {
    container-type: inline-size;
    padding-block: var(--space-1) var(--space-2);
    border-top: 1px solid var(--line);
  }
  .name {
    display: flex;
    align-items: center;
    min-height: 2rem;
    padding-left: var(--space-2);
  }
  h3 {
    flex: 1;
  }
  .name :is(button, span) {
    flex: none;
  }
  .gone {
    color: var(--text-muted);
    text-decoration: line-through;
  }
  .counters {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 12rem));
    overflow-wrap: normal;
    text-align: right;
  }
  @container (width > 39rem) {
    .counters {
      grid-template-columns: repeat(4, minmax(max-content, 1fr));
    }
  }
</style>
