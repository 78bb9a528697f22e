<script lang="ts">
  import type { Problems } from '#shared/sbg/profile.ts';
  import { BURDENS, TERRAIN_TESTS } from '#shared/sbg/rules/terrain.ts';
  import { t } from '../../app/i18n.ts';
  import Check from '../fields/Check.svelte';
  import Choice from '../fields/Choice.svelte';
  import MountChoice from '../fields/MountChoice.svelte';
  import NumberField from '../fields/NumberField.svelte';
  import ModelCard from './ModelCard.svelte';
  import { questions } from './questions.svelte.ts';

  let { problems }: { problems: Problems } = $props();

  const { terrain } = questions;
  const harms = $derived(terrain.test === 'fall' || terrain.test === 'thrownRider');
</script>

<div class="sbg-pair">
  <ModelCard
    stats={harms ? ['defence', 'wounds', 'might', 'fate'] : ['might']}
    rules={['caveDweller', 'mountainDweller', 'expertRider', 'unyielding', 'mightyHero']}
    bind:model={terrain.model}
  >
    <MountChoice bind:model={terrain.model} />
  </ModelCard>
  <div class="panel sbg-stack">
    <Choice
      label={t('sbg.terrain.test')}
      options={TERRAIN_TESTS}
      name={(test) => t(`sbg.test.${test}`)}
      problem={problems.test}
      bind:value={terrain.test}
    />
    {#if terrain.test === 'swim'}
      {#each BURDENS as burden (burden)}
        <Check label="{t(`sbg.burden.${burden}`)} (−1)" bind:checked={terrain.burdens[burden]} />
      {/each}
    {:else if terrain.test === 'fall'}
      <NumberField
        label={t('sbg.terrain.extraInches')}
        range={[0, 30]}
        bind:value={terrain.extraInches}
      />
    {/if}
  </div>
</div>
