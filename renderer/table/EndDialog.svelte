<script lang="ts">
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import { POINTS_PER_ROUND, type GameResult } from '#shared/game/result.ts';
  import { say, t } from '../app/i18n.ts';
  import { go } from '../app/navigation.svelte.ts';
  import Dialog from '../components/Dialog.svelte';
  import Icon from '../components/Icon.svelte';
  import { useGame } from './game.svelte.ts';
  import { playAgain } from './open.ts';

  let { result, onclose }: { result: GameResult; onclose: () => void } = $props();

  const game = useGame();
  let summary: HTMLElement;
</script>

<!-- The focus starts on no button, since the player may still be tapping Space. -->
<Dialog title={t(`end.${result.outcome}`)} {onclose} width="36rem" focus={() => summary}>
  <div class={['summary', result.outcome]} tabindex="-1" bind:this={summary}>
    <Icon name={result.outcome === 'win' ? 'victory' : 'encounterBack'} />
    <h3>{say(game.view.quest)}</h3>
    <p class="muted">
      {t(result.outcome === 'win' ? 'end.won' : `end.${result.reason}`, { n: game.view.round })}
    </p>
    {#if result.outcome === 'win'}
      {const { score } = $derived(result)}
      <table>
        <tbody>
          <tr><th>{t('score.threat')}</th><td>{score.threat}</td></tr>
          <tr><th>{t('score.deadHeroes')}</th><td>{score.deadHeroes}</td></tr>
          <tr><th>{t('score.damage')}</th><td>{score.damage}</td></tr>
          <tr>
            <th>{t('score.rounds', { n: score.rounds, m: POINTS_PER_ROUND })}</th><td>
              {score.rounds * POINTS_PER_ROUND}
            </td>
          </tr>
          <tr>
            <th>{t('score.victoryPoints')}</th><td>
              {score.victoryPoints ? `−${score.victoryPoints}` : 0}
            </td>
          </tr>
        </tbody>
        <tfoot>
          <tr>
            <th>{t('score.total')} <small>{t('score.lowerIsBetter')}</small></th><td>
              {score.total}
            </td>
          </tr>
        </tfoot>
      </table>
    {/if}
    {#if result.assisted}<p class="muted rewound">{t('end.assisted')}</p>{/if}
    {#if game.view.rewound}<p class="muted rewound">{t('end.rewound')}</p>{/if}
    {#if !game.view.bot}
      <button class="quiet small logged" onclick={() => go('questLog')}>
        <ScrollText />{t('end.logged')}
      </button>
    {/if}
  </div>
  {#snippet actions()}
    <button class="quiet" onclick={() => go('home')}>{t('nav.home')}</button>
    {const { id, campaign } = $derived(game.view)}
    {#if campaign === undefined}
      <button onclick={() => playAgain(id, 'same')}>{t('end.again.same')}</button>
      <button class="primary" onclick={() => playAgain(id, 'new')}>{t('end.again.new')}</button>
    {:else}
      {#if result.outcome === 'loss'}
        <button onclick={() => playAgain(id, 'new')}>{t('campaignPlay.retry')}</button>
      {/if}
      <button class="primary" onclick={() => go('campaign', { id: campaign })}>
        {t('campaignPlay.back')}
      </button>
    {/if}
  {/snippet}
</Dialog>

<style>
  .summary {
    display: grid;
    justify-items: center;
    gap: var(--space-1);
    outline: none;
    text-align: center;
  }
  .summary > :global(svg) {
    color: var(--accent);
    font-size: 5.5rem;
  }
  .loss > :global(svg) {
    color: var(--danger);
  }
  h3 {
    font-size: 1.6rem;
  }
  table {
    width: 24rem;
    margin-top: var(--space-3);
    border-collapse: collapse;
  }
  th,
  td {
    padding: 0.25rem 0;
    border-bottom: 1px solid var(--line);
    font-weight: 400;
    text-align: left;
  }
  td {
    font-variant-numeric: lining-nums tabular-nums;
    text-align: right;
  }
  tfoot :is(th, td) {
    border: 0;
    color: var(--accent);
    font: 700 1.6rem var(--serif);
    font-variant-numeric: lining-nums;
  }
  small {
    color: var(--text-muted);
    font: italic 0.95rem var(--serif);
  }
  .logged {
    margin-top: var(--space-2);
    color: var(--accent);
  }
  .rewound {
    font-size: var(--text-small);
  }
</style>
