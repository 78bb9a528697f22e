<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { Problems } from '#shared/sbg/profile.ts';
  import { MOST_MODELS_A_SIDE, newFighter } from '#shared/sbg/rules/fight.ts';
  import { enemyOf, keysOf, OBSTACLES, SIDES, type Side } from '#shared/sbg/tables.ts';
  import { t } from '../../app/i18n.ts';
  import Check from '../fields/Check.svelte';
  import Choice from '../fields/Choice.svelte';
  import Problem from '../fields/Problem.svelte';
  import { focusOn } from '../focus.ts';
  import FighterCard from './FighterCard.svelte';
  import { plainModel } from './models.ts';
  import { questions } from './questions.svelte.ts';

  let { problems }: { problems: Problems } = $props();

  const { fight } = questions;

  function add(side: Side): void {
    fight.sides[side].fighters.push(newFighter(plainModel(side === 'good' ? 'warrior' : 'orc')));
    void focusOn(`section[data-side=${side}] > :nth-last-child(1 of .card) select`);
  }

  function remove(side: Side, at: number): void {
    fight.sides[side].fighters.splice(at, 1);
    void focusOn(`section[data-side=${side}] header button`);
  }

  const isSpectral = (side: Side): boolean =>
    fight.sides[side].fighters.some(({ model }) => model.rules.includes('bladesOfTheDead'));
</script>

<div class="sbg-pair">
  {#each SIDES as side (side)}
    {const band = $derived(fight.sides[side])}
    <section class="sbg-stack" data-side={side} aria-label={t(`sbg.side.${side}`)}>
      <header class="sbg-row centred">
        <h2>{t(`sbg.side.${side}`)}</h2>
        <button
          class="small sbg-push"
          disabled={band.fighters.length >= MOST_MODELS_A_SIDE}
          onclick={() => add(side)}
        >
          <Plus />{t('sbg.fight.add')}
        </button>
        <Problem problem={problems[side]} />
      </header>
      {#each band.fighters as fighter, at (fighter)}
        <FighterCard
          bind:fighter={() => fighter, (changed) => (band.fighters[at] = changed)}
          problem={(field) => problems[`${side}.${at}.${field}`]}
          needsCourage={isSpectral(enemyOf(side))}
          onraise={at > 0
            ? () => band.fighters.splice(at - 1, 0, ...band.fighters.splice(at, 1))
            : undefined}
          onremove={band.fighters.length > 1 ? () => remove(side, at) : undefined}
        />
      {/each}
      {#if band.fighters.length > 1}<p class="sbg-hint">{t('sbg.fight.order')}</p>{/if}
      <div class="sbg-row">
        <Choice
          label={t('sbg.fight.barrier')}
          none={t('sbg.fight.open')}
          options={keysOf(OBSTACLES)}
          name={(obstacle) => t(`sbg.barrier.${obstacle}`)}
          bind:value={band.barrier}
        />
        <Check label={t('sbg.fight.banner')} bind:checked={band.banner} />
      </div>
    </section>
  {/each}
</div>
<div><Check label={t('sbg.fight.difficult')} bind:checked={fight.difficultTerrain} /></div>

<style>
  section {
    gap: var(--space-2);
  }
  h2 {
    color: var(--side);
  }
</style>
