<script lang="ts">
  import { STATS, type Problems, type Stat } from '#shared/sbg/profile.ts';
  import { SCATTERS, SIEGE_WEAPONS, type Siege } from '#shared/sbg/rules/siege.ts';
  import { keysOf, STRUCTURES, type Structure } from '#shared/sbg/tables.ts';
  import { t } from '../../app/i18n.ts';
  import Check from '../fields/Check.svelte';
  import Choice from '../fields/Choice.svelte';
  import MountChoice from '../fields/MountChoice.svelte';
  import NumberField from '../fields/NumberField.svelte';
  import ModelCard from './ModelCard.svelte';
  import Obstacles from './Obstacles.svelte';
  import { questions } from './questions.svelte.ts';

  let { problems }: { problems: Problems } = $props();

  const CREW_STATS: Record<'engine' | 'ram' | 'charge', Stat[]> = {
    engine: ['shoot', 'might'],
    ram: ['strength'],
    charge: ['courage', 'might', 'will'],
  };
  const ON_THE_LADDER = ['defenders', 'monstersPushing', 'climbers', 'monstersClimbing'] as const;

  const { siege } = questions;
  const { weapon, structure } = $derived(siege);
  const dropped = $derived(weapon === 'rocks' || weapon === 'water');

  function take(chosen: Siege['weapon']): void {
    siege.weapon = chosen;
    if (chosen === 'ram') siege.structure ??= 'castleGate';
  }

  const describe = (built: Structure): string => {
    const { defence, wounds } = STRUCTURES[built];
    return t('sbg.siege.structure', { name: t(`sbg.structure.${built}`), defence, wounds });
  };
</script>

<div class="sbg-pair">
  <div class="sbg-stack">
    <Choice
      label={t('sbg.siege.weapon')}
      options={SIEGE_WEAPONS}
      name={(each) => t(`sbg.siege.${each}`)}
      bind:value={() => weapon, take}
    />
    {#if weapon === 'ladder'}
      <div class="panel sbg-stack">
        {#each ON_THE_LADDER as field (field)}
          <NumberField
            label={t(`sbg.siege.${field}`)}
            range={[0, 20]}
            problem={problems[field]}
            bind:value={siege[field]}
          />
        {/each}
      </div>
    {:else if weapon === 'rocks' || weapon === 'water'}
      <Check label={t('sbg.siege.onLadder')} bind:checked={siege.onLadder} />
    {:else}
      <ModelCard
        title={t(`sbg.siege.crew.${weapon}`)}
        stats={CREW_STATS[weapon]}
        rules={weapon === 'charge' ? ['fearless'] : []}
        bind:model={siege.crew}
      >
        {#if weapon === 'engine'}
          <NumberField
            label={t('sbg.siege.strength')}
            range={STATS.strength}
            bind:value={siege.strength}
          />
          {#each ['untrained', 'troll', 'flaming'] as const as flag (flag)}
            <Check label={t(`sbg.siege.${flag}`)} bind:checked={siege[flag]} />
          {/each}
        {:else if weapon === 'ram'}
          <NumberField
            label={t('sbg.siege.carriers')}
            range={[1, 10]}
            bind:value={siege.carriers}
          />
        {:else}
          <Check label={t('sbg.siege.torch')} bind:checked={siege.torch} />
        {/if}
      </ModelCard>
    {/if}
  </div>
  {#if weapon !== 'ladder'}
    <div class="sbg-stack">
      {#if !dropped}
        <Choice
          label={t('sbg.siege.aimedAt')}
          none={t('sbg.siege.aModel')}
          options={keysOf(STRUCTURES)}
          name={describe}
          problem={problems.structure}
          bind:value={siege.structure}
        />
      {/if}
      {#if dropped || (!structure && weapon !== 'ram')}
        <ModelCard
          title={t('sbg.target')}
          stats={['defence', 'wounds', 'might', 'fate']}
          rules={[]}
          bind:model={siege.target}
        >
          {#if !dropped}<MountChoice bind:model={siege.target} />{/if}
        </ModelCard>
      {/if}
      {#if weapon === 'engine'}
        {#if !structure || !STRUCTURES[structure].siegeTarget}
          <Choice
            label={t('sbg.siege.scatter')}
            options={keysOf(SCATTERS)}
            name={(scatter) => t(`sbg.scatter.${scatter}`)}
            problem={problems.scatter}
            bind:value={siege.scatter}
          />
        {/if}
        <Obstacles bind:obstacles={siege.obstacles} />
        <p class="sbg-hint">{t('sbg.siege.volley')}</p>
      {/if}
    </div>
  {/if}
</div>
