<!-- @component Which scenario was played, when, and how it ended. -->
<script lang="ts">
  import Calculator from '@lucide/svelte/icons/calculator';
  import type { GameEntry } from '#shared/campaign/campaign.ts';
  import { LIMITS } from '#shared/campaign/entries.ts';
  import { heroCost, type CampaignState } from '#shared/campaign/state.ts';
  import type { CampaignWords } from '#shared/campaign/words.ts';
  import { MODES } from '#shared/game/round.ts';
  import { scoreOfSheet, sheetFor, type ScoreSheet } from '#shared/quest-log/score-sheet.ts';
  import { t } from '../app/i18n.ts';
  import ScoreCalculator from '../quest-log/ScoreCalculator.svelte';
  import DateField from '../components/DateField.svelte';
  import Segments from '../quest-log/Segments.svelte';

  interface Props {
    game: GameEntry;
    scenarios: readonly string[];
    before: CampaignState;
    words: CampaignWords;
  }

  let { game = $bindable(), scenarios, before, words }: Props = $props();

  const isWin = $derived(game.outcome === 'win');
  const players = $derived(
    before.players.map((_, at) => ({ name: words.player(at), heroCost: heroCost(before, at) })),
  );

  function calculate(sheet: ScoreSheet): void {
    [game.sheet, game.score] = [sheet, scoreOfSheet(sheet).total];
  }
</script>

<div class="row fields">
  <label class="field grow">
    <span class="eyebrow">{t('campaigns.scenario')}</span>
    <select bind:value={game.scenario}>
      {#each new Set([...scenarios, game.scenario]) as key (key)}
        <option value={key}>{words.scenario(key)}</option>
      {/each}
    </select>
  </label>
  <div class="field">
    <span class="eyebrow">{t('campaigns.date')}</span>
    <DateField label={t('campaigns.date')} requiredFrom={2011} bind:value={game.date} />
  </div>
  <Segments
    label={t('campaigns.outcome')}
    values={['win', 'loss'] as const}
    textOf={(outcome) => t(`campaigns.outcome.${outcome}`)}
    bind:value={game.outcome}
  />
  <label class="field">
    <span class="eyebrow">{t('campaigns.score')}</span>
    <input
      type="number"
      min={-LIMITS.amount}
      max={LIMITS.amount}
      disabled={!isWin}
      bind:value={() => game.score, (score) => ([game.sheet, game.score] = [undefined, score])}
    />
  </label>
  <button
    class="icon"
    title={t('questLog.calculator')}
    aria-label={t('questLog.calculator')}
    aria-pressed={isWin && !!game.sheet}
    disabled={!isWin}
    onclick={() => (game.sheet = game.sheet ? undefined : sheetFor(players.length))}
  >
    <Calculator />
  </button>
</div>
{#if isWin && game.sheet}
  {const sheet = $derived(game.sheet)}
  <ScoreCalculator {players} bind:sheet={() => sheet, calculate} />
{/if}
{#if game.gameId === undefined}
  <div class="row">
    <label class="check">
      <input
        type="checkbox"
        bind:checked={
          () => !!game.questLog, (on) => (game.questLog = on ? { mode: 'normal' } : undefined)
        }
      />
      {t('campaigns.toQuestLog')}
    </label>
    {#if game.questLog}
      <select aria-label={t('questLog.mode')} bind:value={game.questLog.mode}>
        {#each MODES as mode (mode)}<option value={mode}>{t(`mode.${mode}`)}</option>{/each}
      </select>
    {/if}
  </div>
{/if}
