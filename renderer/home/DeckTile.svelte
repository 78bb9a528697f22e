<!-- @component A deck to play with: its heroes fanned out above its name. -->
<script lang="ts">
  import type { DeckChoice } from '#shared/game/lobby.ts';
  import { nameOf, say, t } from '../app/i18n.ts';
  import Card from '../components/Card.svelte';

  let { deck, onclick }: { deck: DeckChoice; onclick: () => void } = $props();
</script>

<button class="plain" {onclick}>
  <span class="visually-hidden">{t('home.playWith', { deck: say(deck.name) })}</span>
  <span class="fan" aria-hidden="true">
    {#each deck.heroes as hero, at (at)}
      <span style:--place={at - (deck.heroes.length - 1) / 2}>
        <Card card={hero} preview={false} />
      </span>
    {/each}
  </span>
  <b aria-hidden="true">{say(deck.name)}</b>
  <span class="muted">{deck.heroes.map(nameOf).join(', ')}</span>
  <span class="play" aria-hidden="true">{t('home.play')}</span>
</button>

<style>
  button {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    padding: var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--surface);
    text-align: center;
  }
  button:is(:hover, :focus-visible) {
    --spread: 1.12;
    border-color: var(--accent);
  }
  .fan {
    --card-font: 0.72rem;
    display: grid;
    margin: var(--space-1) 0 var(--space-4);
  }
  .fan > span {
    grid-area: 1 / 1;
    translate: calc(var(--place) * var(--spread, 1) * 3.9rem)
      calc(var(--place) * var(--place) * 0.4rem);
    rotate: calc(var(--place) * 8deg);
    transition: translate var(--brief);
  }
  b {
    font: 700 1.3rem/1.2 var(--serif);
  }
  .muted {
    flex: 1;
    font-size: var(--text-small);
  }
  .play {
    margin-top: var(--space-2);
    padding: 0.25em 1.6em;
    border: 1px solid var(--accent);
    border-radius: var(--radius);
    color: var(--accent);
    font-weight: 600;
  }
  button:is(:hover, :focus-visible) .play {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
