<script lang="ts">
  import { keysOf, OBSTACLES, type Obstacle } from '#shared/sbg/tables.ts';
  import { t } from '../../app/i18n.ts';
  import Stepper from '../../hand/Stepper.svelte';

  let { obstacles = $bindable() }: { obstacles: Record<Obstacle, number> } = $props();

  const MOST = 6;
</script>

<div role="group" aria-label={t('sbg.inTheWay')}>
  <h2 class="eyebrow">{t('sbg.inTheWay')}</h2>
  {#each keysOf(OBSTACLES) as obstacle (obstacle)}
    {const count = $derived(obstacles[obstacle])}
    <Stepper
      label={t(`sbg.obstacle.${obstacle}`)}
      value={count}
      lowers={count > 0}
      onstep={(amount) => (obstacles[obstacle] = Math.max(0, Math.min(MOST, count + amount)))}
    />
  {/each}
</div>
