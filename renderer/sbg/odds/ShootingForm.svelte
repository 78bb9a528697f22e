<script lang="ts">
  import { canFormShieldwall, STATS, type Problems } from '#shared/sbg/profile.ts';
  import { MOVEMENTS, type Shooting } from '#shared/sbg/rules/shooting.ts';
  import { keysOf, MISSILES } from '#shared/sbg/tables.ts';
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

  const throwsStones = $derived(
    shooting.missile === 'stones' || shooting.shooter.rules.includes('throwStones'),
  );

  function arm(missile: Shooting['missile']): void {
    shooting.missile = missile;
    if (missile !== 'stones') shooting.strength = MISSILES[missile].strength;
  }

  const describe = (missile: Shooting['missile']): string =>
    missile === 'stones'
      ? t('sbg.rule.throwStones')
      : `${t(`sbg.missile.${missile}`)} (${MISSILES[missile].range}″)`;
</script>

<div class="sbg-pair">
  <ModelCard
    title={t('sbg.shooting.shooter')}
    stats={['shoot', 'might']}
    rules={['expertShot', 'poisoned', 'mightyHero', 'throwStones']}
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
        options={[...(throwsStones ? ['stones' as const] : []), ...keysOf(MISSILES)]}
        name={describe}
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
    rules={[
      'monstrousCharge',
      'horseLord',
      'expertRider',
      'mightyHero',
      'unyielding',
      'shieldwall',
    ]}
    bind:model={shooting.target}
  >
    <MountChoice bind:model={shooting.target} />
    <Obstacles bind:obstacles={shooting.obstacles} />
    <Check label={t('sbg.shooting.intoCombat')} bind:checked={shooting.intoCombat} />
    {#if canFormShieldwall(shooting.target)}
      <Check label={t('sbg.fight.inShieldwall')} bind:checked={shooting.inShieldwall} />
    {/if}
    <Check label={t('sbg.power.blindingLight')} bind:checked={shooting.blindingLight} />
  </ModelCard>
</div>
