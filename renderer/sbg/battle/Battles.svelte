<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { SIDES } from '#shared/sbg/tables.ts';
  import { t } from '../../app/i18n.ts';
  import { armoury, battleName } from '../armoury.svelte.ts';
  import { focusOn } from '../focus.ts';
  import ArmyPanel from './ArmyPanel.svelte';
  import Journal from './Journal.svelte';
  import NewBattle from './NewBattle.svelte';
  import TurnBar from './TurnBar.svelte';

  let starting = $state(false);
  const { battle, table } = $derived(armoury);

  function onkeydown(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    const inDialog = event.target instanceof Element && event.target.closest('[role=dialog]');
    if (inDialog || !(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
    event.preventDefault();
    void armoury.rewind(key === 'y' || event.shiftKey ? 1 : -1);
  }
</script>

<svelte:window {onkeydown} />

{#if battle && table}
  <div class="battle">
    <TurnBar {battle} {table} />
    {#each SIDES as side (side)}<ArmyPanel {side} army={battle.armies[side]} {table} />{/each}
    <aside class="sbg-stack" aria-label={t('sbg.battle.journal')}>
      <Journal {battle} />
      {#if armoury.battles.length > 1}
        <label class="sbg-field">
          <span>{t('sbg.battle.pick')}</span>
          <select bind:value={() => battle.id, (id) => (armoury.battleId = id)}>
            {#each armoury.battles as each (each.id)}
              <option value={each.id}>{battleName(each)}</option>
            {/each}
          </select>
        </label>
      {/if}
      <button onclick={() => (starting = true)}><Plus />{t('sbg.battle.new')}</button>
      <button
        class="quiet small danger"
        onclick={() => armoury.deleteBattle(battle).then(() => focusOn('.primary'))}
      >
        {t('sbg.battle.delete')}
      </button>
    </aside>
  </div>
{:else}
  <div class="sbg-empty">
    <h2>{t('sbg.battle.empty')}</h2>
    <p class="muted">{t('sbg.battle.emptyHint')}</p>
    <button class="primary" onclick={() => (starting = true)}><Plus />{t('sbg.battle.new')}</button>
  </div>
{/if}
{#if starting}<NewBattle onclose={() => (starting = false)} />{/if}

<style>
  .battle {
    display: grid;
    grid-template: auto minmax(0, 1fr) / repeat(2, minmax(0, 1fr)) 14rem;
    gap: var(--space-3);
    height: 100%;
  }
  aside {
    grid-template-rows: minmax(0, 1fr);
    gap: var(--space-2);
  }
</style>
