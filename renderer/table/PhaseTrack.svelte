<!-- @component The phases of the round, with their stops. A click passes until that phase. -->
<script lang="ts">
  import FastForward from '@lucide/svelte/icons/fast-forward';
  import { PHASES } from '#shared/game/round.ts';
  import { t } from '../app/i18n.ts';
  import { useGame } from './game.svelte.ts';
  import { policy, windowsOf } from './stops.svelte.ts';

  const game = useGame();
</script>

<ol aria-label={t('table.phases')}>
  {#each PHASES as phase (phase)}
    {const target = $derived(game.passing?.phase === phase)}
    <li aria-current={game.view.phase === phase ? 'step' : undefined}>
      <button
        class="plain"
        aria-pressed={target}
        disabled={!game.prompt}
        title={t(target ? 'table.passUntil.cancel' : 'table.passUntil', {
          phase: t(`phase.${phase}`),
        })}
        onclick={() => game.passUntil(phase)}
      >
        <span class="name">
          {#if target}<FastForward />{/if}{t(`phase.${phase}`)}
        </span>
        <span class="stops">
          {#each windowsOf(phase) as window (window)}
            <i class={[policy().stops[window], { now: game.prompt?.window === window }]}></i>
          {/each}
        </span>
      </button>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    flex: none;
    align-self: stretch;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  button {
    display: grid;
    place-content: center;
    gap: 0.15rem;
    height: 100%;
    padding: 0 0.65rem;
    color: var(--text-muted);
    outline-offset: -2px;
  }
  button:enabled:hover {
    background: var(--hover);
    color: var(--text);
  }
  [aria-current] button {
    background: var(--accent-soft);
    box-shadow: inset 0 -2px var(--accent);
    color: var(--accent);
  }
  button[aria-pressed='true'] {
    color: var(--focus);
  }
  .name {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.25em;
    font-size: 0.92rem;
    font-weight: 600;
    line-height: 1.1;
  }
  .stops {
    display: flex;
    justify-content: center;
    gap: 2px;
  }
  i {
    width: 0.34rem;
    height: 0.34rem;
    border: 1px solid var(--line-strong);
    border-radius: 50%;
  }
  .always {
    border-color: var(--danger);
    background: var(--danger);
  }
  .never {
    scale: 1 0.2;
    background: var(--line-strong);
  }
  .now {
    border-color: var(--accent);
    background: var(--accent);
    scale: 1.3;
  }
</style>
