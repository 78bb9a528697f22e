<script lang="ts">
  import { armyOf, UNLISTED, type Army } from '#shared/sbg/battle.ts';
  import { linesOf, MODEL_COUNT } from '#shared/sbg/force.ts';
  import { plainWarrior } from '#shared/sbg/profile.ts';
  import { bySide, SIDES, type Side } from '#shared/sbg/tables.ts';
  import { t } from '../../app/i18n.ts';
  import Dialog from '../../components/Dialog.svelte';
  import { armoury, forceName } from '../armoury.svelte.ts';
  import Choice from '../fields/Choice.svelte';
  import { collectFaults } from '../fields/faults.ts';
  import NumberField from '../fields/NumberField.svelte';
  import { focusOn } from '../focus.ts';

  let { onclose }: { onclose: () => void } = $props();

  const faults = collectFaults();
  const forces = new Map(
    armoury.forces
      .filter((force) => linesOf(force, armoury.profiles).length > 0)
      .map((force) => [force.id, force]),
  );
  const ids = [...forces.keys()];
  const chosen = $state(bySide((side) => ({ id: ids[SIDES.indexOf(side)] ?? null, count: 30 })));

  function armyFor(side: Side): Army {
    const { id, count } = chosen[side];
    const force = forces.get(id ?? '');
    if (force) return armyOf(force, armoury.profiles);
    const name = t('sbg.battle.warriors');
    const units = [{ name, count, profile: plainWarrior(UNLISTED, name) }];
    return { name: t('sbg.battle.unlistedArmy', { side }), units };
  }

  async function begin(): Promise<void> {
    const [id, startedAt] = [crypto.randomUUID(), Date.now()];
    await armoury.saveBattle({ id, startedAt, armies: bySide(armyFor), moves: [], played: 0 });
    onclose();
    await focusOn('.priority');
  }
</script>

<Dialog title={t('sbg.battle.new')} {onclose}>
  <div class="sbg-stack">
    {#each SIDES as side (side)}
      <div class="sbg-row">
        <Choice
          label={t(`sbg.side.${side}`)}
          none={t('sbg.battle.unlisted')}
          options={ids}
          name={(id) => forceName(forces.get(id) ?? { name: '' })}
          bind:value={chosen[side].id}
        />
        {#if chosen[side].id === null}
          <NumberField
            label={t('sbg.force.count')}
            range={MODEL_COUNT}
            bind:value={chosen[side].count}
          />
        {/if}
      </div>
    {/each}
  </div>
  {#snippet actions()}
    <button onclick={onclose}>{t('ui.cancel')}</button>
    <button class="primary" disabled={faults.size > 0} onclick={begin}>
      {t('sbg.battle.start')}
    </button>
  {/snippet}
</Dialog>
