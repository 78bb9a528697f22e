<script lang="ts">
  import { DURATIONS, type Duration } from '#shared/game/hand.ts';
  import { t } from '../app/i18n.ts';
  import { useHandTools } from './tools.svelte.ts';

  let { until = $bindable() }: { until: Duration } = $props();

  const tools = useHandTools();
</script>

<select aria-label={t('tools.duration')} bind:value={until}>
  {#each DURATIONS.filter((each) => each !== 'attack' || tools.enemyInAttack) as each (each)}
    <option value={each}>{t(`tools.until.${each}`)}</option>
  {/each}
</select>
