<script lang="ts">
  import { hasWard } from '#shared/sbg/rules/courage.ts';
  import { t } from '../../app/i18n.ts';
  import Check from '../fields/Check.svelte';
  import NumberField from '../fields/NumberField.svelte';
  import ModelCard from './ModelCard.svelte';
  import { questions } from './questions.svelte.ts';

  const { courage } = questions;
</script>

<div class="sbg-pair">
  <ModelCard
    stats={['courage', 'might', 'will']}
    rules={['fearless', 'bodyguard', 'swornProtector', 'mightyHero', 'staffOfPower']}
    bind:model={courage.model}
  />
  <div class="panel sbg-stack">
    {#each ['warHorn', 'rallyingPoint', 'dread', 'threeDice'] as const as flag (flag)}
      <Check label={t(`sbg.courage.${flag}`)} bind:checked={courage[flag]} />
    {/each}
    {#if hasWard(courage.model)}
      <Check label={t('sbg.courage.wardLost')} bind:checked={courage.wardLost} />
    {/if}
    <NumberField label={t('sbg.courage.modifier')} range={[-9, 9]} bind:value={courage.modifier} />
  </div>
</div>
