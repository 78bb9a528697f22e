<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { breakPoint } from '#shared/sbg/battle.ts';
  import { linesOf, MODEL_COUNT, POINTS_LIMIT, totalsOf, type Force } from '#shared/sbg/force.ts';
  import { LONGEST_LINE, POINTS } from '#shared/sbg/profile.ts';
  import { t } from '../../app/i18n.ts';
  import Icon from '../../components/Icon.svelte';
  import { armoury } from '../armoury.svelte.ts';
  import Adder from '../fields/Adder.svelte';
  import NumberField from '../fields/NumberField.svelte';
  import { focusOn } from '../focus.ts';
  import { shown } from '../tabs.svelte.ts';

  type Entry = Force['entries'][number];

  let { force }: { force: Force } = $props();

  const totals = $derived(totalsOf(force, armoury.profiles));
  const spare = $derived(force.limit - totals.points);

  const change = (changes: Partial<Force>): Promise<void> =>
    armoury.saveForce({ ...force, ...changes });
  const changeEntry = (entry: Entry, changes: Partial<Entry>): Promise<void> =>
    change({ entries: force.entries.map((one) => (one === entry ? { ...one, ...changes } : one)) });
  const add = (profile: string): Promise<void> =>
    change({ entries: [...force.entries, { profile, count: 1, options: '', extraPoints: 0 }] });

  function nameOf(id: string): string {
    const { name = '', points = 0 } = armoury.profiles.find((profile) => profile.id === id) ?? {};
    return `${name} · ${t('sbg.pointsCount', { points })}`;
  }
</script>

<section class="panel sbg-stack">
  <div class="sbg-row">
    <label class="sbg-field wide">
      <span>{t('sbg.name')}</span>
      <input
        class="force-name"
        onfocus={(event) => event.currentTarget.select()}
        maxlength={LONGEST_LINE}
        bind:value={() => force.name, (name) => change({ name })}
      />
    </label>
    <NumberField
      label="{t('sbg.force.limit')} ({t('sbg.force.limitHint')})"
      range={POINTS_LIMIT}
      bind:value={() => force.limit, (limit) => change({ limit })}
    />
  </div>
  <div class="sbg-row centred" role="status">
    <h2>{t('sbg.pointsCount', totals)}</h2>
    <span class="muted">
      {t('sbg.force.summary', { ...totals, breakPoint: breakPoint(totals.models) })}
    </span>
    {#if force.limit > 0}
      <b class={['sbg-push', { over: spare < 0 }]}>
        {t(spare < 0 ? 'sbg.force.over' : 'sbg.force.under', { points: Math.abs(spare) })}
      </b>
    {/if}
  </div>
  <div>
    {#each linesOf(force, armoury.profiles) as { entry, profile, points }, at (at)}
      <div class="sbg-row line" role="group" aria-label={profile.name}>
        <h3><Icon name={profile.hero ? 'hero' : 'ally'} /> {profile.name}</h3>
        <NumberField
          label={t('sbg.force.count')}
          range={MODEL_COUNT}
          bind:value={() => entry.count, (count) => changeEntry(entry, { count })}
        />
        <label class="sbg-field wide">
          <span>{t('sbg.force.options')}</span>
          <input
            maxlength={LONGEST_LINE}
            bind:value={() => entry.options, (options) => changeEntry(entry, { options })}
          />
        </label>
        <NumberField
          label={t('sbg.force.extra')}
          range={POINTS}
          bind:value={() => entry.extraPoints, (extraPoints) => changeEntry(entry, { extraPoints })}
        />
        <b class="points">{t('sbg.pointsCount', { points })}</b>
        <button
          class="quiet icon"
          aria-label={t('sbg.remove', { name: profile.name })}
          onclick={() => change({ entries: force.entries.filter((one) => one !== entry) })}
        >
          <X />
        </button>
      </div>
    {:else}
      <p class="muted">
        {t(armoury.profiles.length > 0 ? 'sbg.force.noEntries' : 'sbg.force.noProfiles')}
      </p>
    {/each}
    {#if force.entries.length > 0}<p class="sbg-hint">{t('sbg.force.optionsHint')}</p>{/if}
  </div>
  <div class="sbg-row">
    {#if armoury.profiles.length > 0}
      <Adder
        label={t('sbg.force.add')}
        groups={[{ options: armoury.profiles.map(({ id }) => id) }]}
        name={nameOf}
        onadd={add}
      />
    {:else}
      <button onclick={() => (shown.tab = 'profiles')}>{t('sbg.force.toProfiles')}</button>
    {/if}
    <button
      class="quiet small danger sbg-push"
      onclick={() => armoury.deleteForce(force).then(() => focusOn('.primary'))}
    >
      {t('sbg.delete')}
    </button>
  </div>
</section>

<style>
  .line {
    padding-block: var(--space-2);
    border-top: 1px solid var(--line);
  }
  h3,
  .points {
    padding-bottom: 0.4rem;
  }
  h3 {
    flex: 1 1 14rem;
    overflow-wrap: anywhere;
  }
  .points {
    width: 5.5rem;
    text-align: right;
  }
  .over {
    color: var(--danger);
  }
</style>
