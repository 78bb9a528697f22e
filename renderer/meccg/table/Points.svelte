<!-- @component The player's cards in play, and the points that follow from them. -->
<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { NEW_TABLE, type TableState } from '#shared/meccg/table-state.ts';
  import { pointsBy } from '#shared/meccg/table/final-count.ts';
  import { cardsInPlay } from '#shared/meccg/table/in-play.ts';
  import { call } from '../../app/api.ts';
  import { t } from '../../app/i18n.ts';
  import { toast } from '../../app/toasts.svelte.ts';
  import { database } from '../cards/database.svelte.ts';
  import SeatChoice from '../SeatChoice.svelte';
  import FinalCount from './FinalCount.svelte';
  import InPlay from './InPlay.svelte';
  import StagePoints from './StagePoints.svelte';

  let { table = $bindable() }: { table: TableState } = $props();

  const held = $derived(cardsInPlay(table, database()));
  const fromCards = $derived(
    pointsBy((wanted) =>
      held.reduce((sum, { source, worth }) => sum + (source === wanted ? worth.points : 0), 0),
    ),
  );

  function clear(): void {
    const cleared = table;
    const before = $state.snapshot(cleared);
    const { player, wizard, length } = before;
    const fresh = JSON.parse(JSON.stringify(NEW_TABLE));
    Object.assign(cleared, fresh, { player, wizard, length, site: undefined });
    // The toast outlives the screen, which is what saves other changes.
    const run = (): Promise<void> => {
      Object.assign(cleared, before);
      return call('meccg.saveTable', before);
    };
    toast(t('meccg.table.cleared'), { action: { label: t('decks.undo'), run } });
  }
</script>

<div class="meccg-columns">
  <div class="meccg-row seat">
    <SeatChoice
      player={table.player}
      wizard={table.wizard}
      length={table.length}
      onchange={(to) => Object.assign(table, to)}
    />
    {#if table.player === 'fallen-wizard'}
      <label class="meccg-check">
        <input type="checkbox" bind:checked={table.avatarInPlay} />{t('meccg.table.avatarInPlay')}
      </label>
    {/if}
    <button onclick={clear}><RotateCcw />{t('meccg.table.new')}</button>
  </div>
  <div class="meccg-stack">
    {#if table.player === 'fallen-wizard'}
      <StagePoints cards={held.map(({ card }) => card)} bind:other={table.otherStagePoints} />
    {/if}
    <InPlay bind:table {held} />
  </div>
  <FinalCount bind:table {fromCards} />
</div>

<style>
  .meccg-columns {
    row-gap: var(--space-3);
    padding-top: var(--space-3);
  }
  .seat {
    grid-column: 1 / -1;
  }
  .seat button {
    margin-left: auto;
  }
</style>
