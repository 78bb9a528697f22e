<!-- @component Which scenario was played, when, and how it ended. -->
<script lang="ts">
  import type { GameEntry } from '#shared/campaign/campaign.ts';
  import { LIMITS } from '#shared/campaign/entries.ts';
  import type { CampaignWords } from '#shared/campaign/words.ts';
  import { t } from '../app/i18n.ts';

  interface Props {
    game: GameEntry;
    scenarios: readonly string[];
    words: CampaignWords;
  }

  let { game = $bindable(), scenarios, words }: Props = $props();
</script>

<div class="row fields">
  <label class="field grow">
    <span>{t('campaigns.scenario')}</span>
    <select bind:value={game.scenario}>
      {#each new Set([...scenarios, game.scenario]) as key (key)}
        <option value={key}>{words.scenario(key)}</option>
      {/each}
    </select>
  </label>
  <label class="field">
    <span>{t('campaigns.date')}</span>
    <input type="date" required min="2011-01-01" max="9999-12-31" bind:value={game.date} />
  </label>
  <div class="check" role="group" aria-label={t('campaigns.outcome')}>
    {#each ['win', 'loss'] as const as outcome (outcome)}
      <button aria-pressed={game.outcome === outcome} onclick={() => (game.outcome = outcome)}>
        {t(`campaigns.outcome.${outcome}`)}
      </button>
    {/each}
  </div>
  <label class="field">
    <span>{t('campaigns.score')}</span>
    <input
      type="number"
      min={-LIMITS.amount}
      max={LIMITS.amount}
      disabled={game.outcome === 'loss'}
      bind:value={game.score}
    />
  </label>
</div>
