<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { GameView } from '#shared/game/view.ts';
  import { call } from '../app/api.ts';
  import { t } from '../app/i18n.ts';
  import { route } from '../app/navigation.svelte.ts';
  import ByHandPanel from '../hand/ByHandPanel.svelte';
  import HandLayer from '../hand/HandLayer.svelte';
  import { HandTools, provideHandTools } from '../hand/tools.svelte.ts';
  import Advice from './Advice.svelte';
  import Board from './Board.svelte';
  import Callout from './Callout.svelte';
  import EndDialog from './EndDialog.svelte';
  import { Game, provideGame } from './game.svelte.ts';
  import Inspector from './Inspector.svelte';
  import { handleKey } from './keys.ts';
  import Log from './Log.svelte';
  import PromptBar from './PromptBar.svelte';
  import Spotlight from './Spotlight.svelte';
  import Tip from './Tip.svelte';
  import TopBar from './TopBar.svelte';
  import TroubleDialog from './TroubleDialog.svelte';

  /** The game as it stands at first. Come here through `open.ts`. */
  let { view }: { view: GameView } = $props();

  const game = provideGame(new Game(untrack(() => view)));
  provideHandTools(new HandTools(game));
  const result = $derived(game.view.result);
  let resultOpen = $derived(result !== null);

  // The next prompt is up before a double click is over, and has not been read.
  const DOUBLE_CLICK_MS = 300;
  let firstClick = { at: 0, prompt: game.prompt };
  function dropDoubleClick(event: MouseEvent): void {
    if (event.detail !== 2) firstClick = { at: event.timeStamp, prompt: game.prompt };
    else if (game.prompt !== firstClick.prompt && event.timeStamp - firstClick.at < DOUBLE_CLICK_MS)
      event.stopPropagation();
  }

  onDestroy(() =>
    queueMicrotask(
      () => route()?.name !== 'table' && void call('settings.set', { openGame: null }),
    ),
  );
</script>

<svelte:window onkeydown={(event) => handleKey(game, event)} />

<div class="table" onclickcapture={dropDoubleClick}>
  <div class="felt" role="presentation" onpointerleave={() => (game.inspected = undefined)}>
    <Board />
    {#if game.prompt && !game.isByHand}<Spotlight prompt={game.prompt} />{/if}
  </div>
  <div class="foot">
    <section
      class="prompt"
      aria-label={t('table.prompt')}
      data-prompt={game.prompt?.number}
      data-kind={game.prompt?.kind}
      data-min={game.prompt?.min}
      data-asks={game.prompt?.message.key}
    >
      {#if game.prompt}
        <PromptBar prompt={game.prompt} />
      {:else if result}
        <h2>{t(`end.${result.outcome}`)}</h2>
        <button class="primary" onclick={() => (resultOpen = true)}>{t('end.show')}</button>
      {/if}
    </section>
  </div>
  <TopBar />
  <aside>
    <Log />
    {#if game.isByHand && game.prompt?.shown.length}<ByHandPanel prompt={game.prompt} />{/if}
    <Advice />
    <Tip />
    <Inspector />
  </aside>
  {#each game.callout ? [game.callout] : [] as callout (callout)}<Callout {...callout} />{/each}
  <HandLayer />
</div>

{#if game.trouble}
  <TroubleDialog trouble={game.trouble} onclose={() => (game.trouble = undefined)} />
{:else if result && resultOpen}
  <EndDialog {result} onclose={() => (resultOpen = false)} />
{/if}

<style>
  .table {
    --felt: light-dark(#cdd0b3, #1a231d);
    --felt-edge: light-dark(#b3b995, #0f1512);
    --felt-well: light-dark(#5a4a1c17, #00000038);
    --felt-line: light-dark(#5a4a1c40, #d9e6c71f);
    --felt-text: light-dark(#3f4229, #9aa892);
    --lit: light-dark(#ffc21f, #ffd466);
    --picked: light-dark(#2ee0c4, #72e6d0);
    display: grid;
    grid-template:
      'top top' 2.6rem 'felt side' minmax(0, 1fr) 'foot side' 4.2rem / minmax(0, 1fr)
      17.4rem;
    height: 100%;
    overflow: clip;
    isolation: isolate;
  }
  .felt {
    position: relative;
    grid-area: felt;
    container-type: size;
    background: radial-gradient(ellipse at 50% 45%, var(--felt) 35%, var(--felt-edge) 110%);
    user-select: none;
  }
  .foot {
    position: relative;
    z-index: 30;
    grid-area: foot;
  }
  /* With many buttons it grows over the hand, rather than resize every card. */
  .prompt {
    position: absolute;
    inset: auto 0 0;
    display: flex;
    align-items: center;
    gap: var(--space-3);
    min-height: 100%;
    padding: var(--space-1) var(--space-4);
    border-top: 1px solid var(--line-strong);
    background: var(--surface);
  }
  h2 {
    flex: 1;
  }
  aside {
    display: flex;
    flex-direction: column;
    grid-area: side;
    min-height: 0;
    border-left: 1px solid var(--line);
    background: var(--surface);
  }
</style>
