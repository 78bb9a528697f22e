<script lang="ts">
  import { STATS, type Problems } from '#shared/sbg/profile.ts';
  import { MOVEMENTS } from '#shared/sbg/rules/shooting.ts';
  import { keysOf, MISSILES, type Missile } from '#shared/sbg/tables.ts';
  import { t } from '../../app/i18n.ts';
  import Check from '../fields/Check.svelte';
  import Choice from '../fields/Choice.svelte';
  import MountChoice from '../fields/MountChoice.svelte';
  import NumberField from '../fields/NumberField.svelte';
  import ModelCard from './ModelCard.svelte';
  import Obstacles from './Obstacles.svelte';
  import { questions } from './questions.svelte.ts';

  let { problems }: { problems: Problems } = $props();

  const { shooting } = questions;

  function arm(missile: Missile): void {
    shooting.missile = missile;
    shooting.strength = MISSILES[missile].strength;
  }
</script>

<div class="sbg-pair">
  <ModelCard
    title={t('sbg.shooting.shooter')}
    stats={['shoot', 'might']}
    rules={['expertShot', 'poisoned', 'mightyHero']}
    onpick={({ missile }) => missile && arm(missile)}
    bind:model={shooting.shooter}
  >
    {#snippet beside()}
      {#if !shooting.shooter.hero}
        <NumberField label={t('sbg.fight.count')} range={[1, 50]} bind:value={shooting.shooters} />
      {/if}
    {/snippet}
    <div class="sbg-row">
      <Choice
        label={t('sbg.profile.missile')}
        options={keysOf(MISSILES)}
        name={(missile) => `${t(`sbg.missile.${missile}`)} (${MISSILES[missile].range}″)`}
        bind:value={() => shooting.missile, arm}
      />
      <NumberField
        label={t('sbg.stat.strength')}
        range={STATS.strength}
        bind:value={shooting.strength}
      />
    </div>
    <Choice
      label={t('sbg.shooting.movement')}
      options={MOVEMENTS}
      name={(movement) => t(`sbg.movement.${movement}`)}
      problem={problems.movement}
      bind:value={shooting.movement}
    />
    <Check label={t('sbg.action.accuracy')} bind:checked={shooting.heroicAccuracy} />
  </ModelCard>
  <ModelCard
    title={t('sbg.target')}
    stats={['defence', 'wounds', 'might', 'fate']}
    rules={['monstrousCharge', 'horseLord', 'expertRider', 'mightyHero', 'unyielding']}
    bind:model={shooting.target}
  >
    <MountChoice bind:model={shooting.target} />
    <Obstacles bind:obstacles={shooting.obstacles} />
    <Check label={t('sbg.shooting.intoCombat')} bind:checked={shooting.intoCombat} />
    <Check label={t('sbg.power.blindingLight')} bind:checked={shooting.blindingLight} />
  </ModelCard>
</div>
