<script lang="ts">
  import { standsAlone, type Battle, type Move } from '#shared/sbg/battle.ts';
  import { t } from '../../app/i18n.ts';

  let { battle }: { battle: Battle } = $props();

  function wordsFor(move: Exclude<Move, { type: 'turn' }>): string {
    if (move.type === 'phase')
      return t('sbg.battle.line.phase', { phase: t(`sbg.phase.${move.phase}`) });
    if (move.type === 'priority') {
      const { side, dice } = move;
      return t(dice ? 'sbg.battle.line.rolled' : 'sbg.battle.line.priority', { side, ...dice });
    }
    const { side, counter, to } = move;
    const unit = battle.armies[side].units[move.unit];
    const name = unit?.name ?? '';
    if (counter === 'models' && unit && standsAlone(unit.profile))
      return t('sbg.battle.line.fled', { name, to });
    return t('sbg.battle.line.count', { name, counter: t(`sbg.counter.${counter}`), to });
  }

  /** The latest first. */
  const lines = $derived.by(() => {
    let turn = 1;
    return battle.moves
      .slice(0, battle.played)
      .map((move, at) => ({
        at,
        side: 'side' in move ? move.side : undefined,
        heading: move.type === 'turn',
        text: move.type === 'turn' ? t('sbg.battle.turn', { turn: ++turn }) : wordsFor(move),
      }))
      .reverse();
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<div tabindex="0">
  <h2 class="eyebrow">{t('sbg.battle.journal')}</h2>
  <ol class="sbg-list">
    {#each lines as { at, side, heading, text } (at)}
      <li data-side={side} class={{ heading }}>{text}</li>
    {:else}
      <li class="muted">{t('sbg.battle.journalEmpty')}</li>
    {/each}
  </ol>
</div>

<style>
  div {
    overflow-y: auto;
    font-size: var(--text-small);
    overflow-wrap: anywhere;
  }
  li {
    margin-top: var(--space-1);
    padding-left: var(--space-2);
    border-left: 2px solid var(--side, var(--line));
    line-height: 1.25;
  }
  .heading {
    padding: 0;
    border: 0;
    font: 700 1rem var(--serif);
  }
</style>
