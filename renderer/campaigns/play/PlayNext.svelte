<!-- @component Starts, continues or closes the game of a campaign's next scenario. -->
<script lang="ts">
  import type { Campaign, GameEntry } from '#shared/campaign/campaign.ts';
  import type { CampaignState } from '#shared/campaign/state.ts';
  import type { NextGame } from '#shared/ipc/campaign-play.ts';
  import { call, listen } from '../../app/api.ts';
  import { say, t } from '../../app/i18n.ts';
  import { showFailure } from '../../app/toasts.svelte.ts';
  import { openGame } from '../../table/open.ts';
  import StartForm from './StartForm.svelte';

  interface Props {
    campaign: Campaign;
    state: CampaignState;
    /** Opens the log's form, filled in as far as the game can tell. */
    onenter: (draft: GameEntry) => void;
  }

  let { campaign, state: log, onenter }: Props = $props();

  let next = $state.raw<NextGame>();
  let startsOver = $state(false);

  async function load(asked: Campaign): Promise<void> {
    const found = await call('campaignPlay.next', { id: asked.id });
    if (asked === campaign) next = found;
  }

  $effect(() => {
    const reload = (): void => void load(campaign).catch(showFailure);
    reload();
    return listen('cards.changed', reload);
  });
</script>

{#if next}
  {const { underWay, obstacle, quest } = $derived(next)}
  <div class="play">
    {#if underWay && !startsOver}
      {const { id, draft, isStale, round } = $derived(underWay)}
      {const isToTick = $derived(draft?.outcome === 'win' && !isStale && !next.resolvesItself)}
      {#if draft}
        <p>{t(isToTick ? 'campaignPlay.won' : 'campaignPlay.toCheck')}</p>
      {:else}
        <p>
          {t('campaignPlay.underWay', { n: round })}
          {#if isStale}{t('campaignPlay.stale')}{/if}
        </p>
      {/if}
      <div class="buttons">
        {#if draft}
          <button class="primary" onclick={() => onenter(draft)}>
            {t(isToTick ? 'campaignPlay.tick' : 'campaignPlay.check')}
          </button>
        {/if}
        <button class={{ primary: !draft }} onclick={() => openGame(id)}>
          {t(draft ? 'campaignPlay.seeTable' : 'campaignPlay.continue')}
        </button>
        <button class="quiet" onclick={() => (startsOver = true)}>
          {t('campaignPlay.startOver')}
        </button>
      </div>
    {:else if quest}
      {#key next}
        <StartForm {campaign} {log} {next} {quest} takesFocus={startsOver} />
      {/key}
    {:else if obstacle}
      <p class="muted">{say(obstacle)}</p>
    {/if}
  </div>
{/if}

<style>
  .play {
    display: grid;
    gap: var(--space-3);
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
</style>
