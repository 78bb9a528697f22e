<!-- @component Some of a profile's characteristics, to edit. -->
<script lang="ts">
  import { HERO_STATS, STATS, type ModelProfile, type Stat } from '#shared/sbg/profile.ts';
  import { t } from '../../app/i18n.ts';
  import NumberField from './NumberField.svelte';

  let { model = $bindable(), stats }: { model: ModelProfile; stats: Stat[] } = $props();
</script>

<div class="sbg-row">
  {#each stats.filter((stat) => model.hero || !HERO_STATS.includes(stat)) as stat (stat)}
    <NumberField stat label={t(`sbg.stat.${stat}`)} range={STATS[stat]} bind:value={model[stat]} />
  {/each}
</div>

<style>
  div {
    gap: var(--space-1);
  }
</style>
