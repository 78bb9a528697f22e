<!-- @component A quest on the map, with its stretch of the road. -->
<script lang="ts">
  import type { QuestTally } from '#shared/quest-log/filter.ts';
  import { t } from '../app/i18n.ts';
  import type { Glyph } from '../components/glyphs.ts';
  import Icon from '../components/Icon.svelte';
  import ModeMark from './ModeMark.svelte';

  interface Props {
    name: string;
    /** From 1, within its cycle. */
    number: number;
    emblem: Glyph;
    hasNightmare: boolean;
    tallies: readonly QuestTally[];
    onclick: () => void;
  }

  let { name, number, emblem, hasNightmare, tallies, onclick }: Props = $props();

  const marks = $derived(
    (['easy', 'normal', 'nightmare'] as const)
      .map((mode) => ({ mode, tally: tallies.find((each) => each.mode === mode) }))
      .filter(({ mode, tally }) => tally || hasNightmare || mode !== 'nightmare'),
  );
  const isBeaten = $derived(tallies.some(({ wins }) => wins > 0));
  const story = $derived(
    marks
      .flatMap(({ tally }) => tally ?? [])
      .map(
        ({ mode, games, wins, best }) =>
          t('questLog.map.mode', { mode: t(`mode.${mode}`), games, wins }) +
          (best === null ? '' : `, ${t('questLog.map.best', { n: best })}`),
      )
      .join('\n') || t('questLog.map.unplayed'),
  );
</script>

<li class={{ beaten: isBeaten, tried: tallies.length > 0 }}>
  <svg class="road" viewBox="0 0 100 20" preserveAspectRatio="none" aria-hidden="true">
    <path d="M0 10 C 30 {number % 2 ? -8 : 28}, 70 {number % 2 ? 28 : -8}, 100 10" />
  </svg>
  <button class="plain" title={story} {onclick}>
    <span class="medal" aria-hidden="true">
      {#if isBeaten}<Icon name={emblem} />{:else}{number}{/if}
    </span>
    <span class="marks">
      {#each marks as { mode, tally } (mode)}
        <ModeMark {mode} tried={!!tally} won={!!tally?.wins} />
      {/each}
    </span>
    <span class="name">{name}</span>
    <span class="visually-hidden">{story}</span>
  </button>
</li>

<style>
  li {
    position: relative;
    min-width: 0;
  }
  .road {
    position: absolute;
    top: 0.6rem;
    left: 50%;
    width: 100%;
    height: 2.2rem;
    overflow: visible;
    fill: none;
    stroke: var(--line-strong);
    stroke-dasharray: 1 6;
    stroke-linecap: round;
    stroke-width: 2;
  }
  path {
    vector-effect: non-scaling-stroke;
  }
  .beaten .road {
    stroke: var(--accent);
    stroke-dasharray: none;
  }
  li:last-child .road,
  li:nth-child(9n) .road {
    display: none;
  }
  button {
    position: relative;
    display: grid;
    align-content: start;
    justify-items: center;
    gap: 0.15rem;
    width: 100%;
    height: 100%;
    padding: var(--space-1);
    border-radius: var(--radius);
    outline-offset: -2px;
  }
  button:hover {
    background: var(--hover);
  }
  .medal {
    display: grid;
    place-items: center;
    width: 2.9rem;
    height: 2.9rem;
    border: 1px solid var(--line-strong);
    border-radius: 50%;
    background: var(--surface-sunken);
    box-shadow: 0 0 0 4px var(--surface);
    color: var(--text-muted);
    font: 1.25rem var(--serif);
    font-variant-numeric: lining-nums;
  }
  .tried .medal {
    border: 2px solid var(--accent);
    color: var(--text);
  }
  .beaten .medal {
    border: 1px solid #8a6118;
    background: radial-gradient(circle at 35% 28%, #f8e3a3, #d9a943 60%, #a87820);
    box-shadow:
      inset 0 0 0 2px #fff3c866,
      0 0 0 4px var(--surface);
    color: #3a2705;
    font-size: 1.7rem;
  }
  .marks {
    display: flex;
    gap: 2px;
  }
  .name {
    color: var(--text-muted);
    font: 0.95rem/1.1 var(--serif);
    text-align: center;
    text-wrap: balance;
    overflow-wrap: anywhere;
  }
  .tried .name {
    color: var(--text);
  }
</style>
