<!-- @component The game so far. Earlier rounds are folded, and not drawn until they are opened. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { SvelteMap } from 'svelte/reactivity';
  import { t } from '../app/i18n.ts';
  import { useGame } from './game.svelte.ts';
  import { roundsOf } from './log-rounds.ts';
  import LogLine from './LogLine.svelte';

  const OPEN_ROUNDS = 2;
  const game = useGame();
  const log = $derived(game.view.log);
  const rounds = $derived(roundsOf(log));
  const toggled = new SvelteMap<number | undefined, boolean>();

  // The column is reversed, so 0 is its end, where it stays by itself as lines are added.
  let scrolled = false;
  function follow(element: HTMLElement): void {
    if (log.length && scrolled) element.scrollTop = 0;
  }

  /** The arrows go from name to name, so that Tab need not stop at each. */
  function step(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    event.stopPropagation();
    const stops = [...event.currentTarget.querySelectorAll<HTMLElement>('button, [tabindex]')];
    stops[stops.findIndex((stop) => stop === event.target) + by]?.focus();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (the keys come from its buttons and names) -->
<div
  class="log"
  role="log"
  aria-label={t('table.log')}
  onscroll={(event) => (scrolled = event.currentTarget.scrollTop !== 0)}
  onkeydown={step}
  {@attach follow}
>
  <div class="rounds">
    {#each rounds as { number, lines }, index (number)}
      {const open = $derived(toggled.get(number) ?? index >= rounds.length - OPEN_ROUNDS)}
      <section>
        <h2>
          <button
            class="plain"
            tabindex={index === rounds.length - 1 ? 0 : -1}
            aria-expanded={open}
            onclick={() => toggled.set(number, !open)}
          >
            {number === undefined ? t('phase.setup') : t('table.round', { n: number })}
            <ChevronRight />
          </button>
        </h2>
        {#if open}
          {#each lines as at (at)}
            {const entry = $derived(log[at])}
            {#if entry}<LogLine {entry} fresh={at >= game.logSeen} />{/if}
          {/each}
        {/if}
      </section>
    {/each}
  </div>
</div>

<style>
  .log {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    overflow-y: auto;
    /* A focused name must clear the round's heading. */
    scroll-padding-top: 2.2rem;
    contain: strict;
    font-size: var(--text-small);
    line-height: 1.22;
  }
  .rounds {
    flex: 1 0 auto;
    padding-bottom: var(--space-2);
  }
  h2 {
    position: sticky;
    top: 0;
    border-bottom: 1px solid var(--line);
    background: var(--surface);
    font-size: 1rem;
  }
  button {
    display: flex;
    align-items: center;
    justify-content: space-between;
    width: 100%;
    padding: 0.3rem var(--space-3);
    color: var(--accent);
    outline-offset: -2px;
  }
  [aria-expanded='true'] :global(svg) {
    rotate: 90deg;
  }
</style>
