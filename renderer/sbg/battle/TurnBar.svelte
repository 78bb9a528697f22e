<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import Redo2 from '@lucide/svelte/icons/redo-2';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import type { Battle, Table } from '#shared/sbg/battle.ts';
  import { seededDice } from '#shared/sbg/dice/random.ts';
  import { rollPriority } from '#shared/sbg/rules/priority.ts';
  import { PHASES } from '#shared/sbg/tables.ts';
  import { t } from '../../app/i18n.ts';
  import { armoury } from '../armoury.svelte.ts';
  import { focusOn } from '../focus.ts';

  let { battle, table }: { battle: Battle; table: Table } = $props();

  const next = $derived(PHASES[PHASES.indexOf(table.phase) + 1]);

  function roll(): Promise<void> {
    void focusOn('.next-phase');
    const rolled = rollPriority(seededDice(crypto.randomUUID()), table.lastPriority);
    return armoury.play({ type: 'priority', ...rolled });
  }
</script>

<div class="sbg-row centred bar">
  <h2 aria-live="polite">{t('sbg.battle.turn', { turn: table.turn })}</h2>
  <div role="group" aria-label={t('sbg.battle.phases')}>
    {#each PHASES as phase (phase)}
      <button
        class="quiet"
        aria-pressed={phase === table.phase}
        onclick={() => phase !== table.phase && armoury.play({ type: 'phase', phase })}
      >
        {t(`sbg.phase.${phase}`)}
      </button>
    {/each}
  </div>
  <button
    class="primary next-phase"
    onclick={() => armoury.play(next ? { type: 'phase', phase: next } : { type: 'turn' })}
  >
    {t(next ? 'sbg.battle.nextPhase' : 'sbg.battle.nextTurn')}
  </button>
  <button class="priority" disabled={!!table.priority} onclick={roll}>
    <Dices />{t('sbg.battle.rollPriority')}
  </button>
  <div class="sbg-push">
    <button class="quiet" disabled={battle.played === 0} onclick={() => armoury.rewind(-1)}>
      <Undo2 />{t('sbg.undo')}
    </button>
    <button
      class="quiet"
      disabled={battle.played >= battle.moves.length}
      onclick={() => armoury.rewind(1)}
    >
      <Redo2 />{t('sbg.redo')}
    </button>
  </div>
</div>

<style>
  .bar {
    grid-column: 1 / -1;
  }
  h2 {
    min-width: 4.5rem;
  }
  .primary {
    min-width: 8.5rem;
  }
</style>
