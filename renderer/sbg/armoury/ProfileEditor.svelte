<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { tick } from 'svelte';
  import {
    CASTING_VALUE,
    LONGEST_LINE,
    LONGEST_NOTES,
    POINTS,
    POWER_RANGE,
    profileProblems,
    STATS,
    type ModelProfile,
  } from '#shared/sbg/profile.ts';
  import {
    COUNTED_RULES,
    EVERY_HERO_HAS,
    HEROIC_ACTIONS,
    keysOf,
    MISSILES,
    NOTED_RULES,
    POWERS,
  } from '#shared/sbg/tables.ts';
  import { t } from '../../app/i18n.ts';
  import Dialog from '../../components/Dialog.svelte';
  import { armoury } from '../armoury.svelte.ts';
  import Adder from '../fields/Adder.svelte';
  import Check from '../fields/Check.svelte';
  import Chips from '../fields/Chips.svelte';
  import Choice from '../fields/Choice.svelte';
  import { collectFaults } from '../fields/faults.ts';
  import MountChoice from '../fields/MountChoice.svelte';
  import NumberField from '../fields/NumberField.svelte';
  import Problem from '../fields/Problem.svelte';
  import Stats from '../fields/Stats.svelte';

  let { profile, onclose }: { profile: ModelProfile; onclose: () => void } = $props();

  const id = $props.id();
  const faults = collectFaults();
  // svelte-ignore state_referenced_locally (the dialog edits a copy of the profile it opened with)
  let draft = $state(structuredClone(profile));
  let tried = $state(false);
  let form = $state<HTMLFormElement>();

  const isNew = $derived(!armoury.profiles.some((saved) => saved.id === profile.id));
  /** What was typed for a hero is kept in the draft, in case the box is ticked again. */
  const finished = $derived<ModelProfile>({
    ...$state.snapshot(draft),
    name: draft.name.trim(),
    ...(draft.hero ? {} : { might: 0, will: 0, fate: 0, actions: [], powers: [] }),
  });
  const problems = $derived(profileProblems(finished, armoury.profiles));
  const nameProblem = $derived(tried || finished.name ? problems.name : undefined);
  const unusedPowers = $derived(
    keysOf(POWERS).filter((power) => !draft.powers.some((known) => known.power === power)),
  );

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    tried = true;
    if (faults.size === 0 && Object.keys(problems).length === 0) {
      await armoury.saveProfile(finished);
      return onclose();
    }
    await tick();
    form?.querySelector('[role=alert]')?.scrollIntoView({ block: 'nearest' });
    form?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  }
</script>

<Dialog title={t(isNew ? 'sbg.profile.new' : 'sbg.profile.editTitle')} width="48rem" {onclose}>
  <form {id} class="sbg-stack" novalidate onsubmit={save} bind:this={form}>
    <div class="sbg-row">
      <label class="sbg-field wide">
        <span>{t('sbg.name')}</span>
        <input
          bind:value={draft.name}
          maxlength={LONGEST_LINE}
          aria-invalid={!!nameProblem}
          aria-describedby={nameProblem && `${id}-name`}
        />
      </label>
      <Problem id="{id}-name" problem={nameProblem} />
      <NumberField label={t('sbg.points')} range={POINTS} bind:value={draft.points} />
      <Check label={t('sbg.profile.hero')} bind:checked={draft.hero} />
      <Check label={t('sbg.profile.monster')} bind:checked={draft.monster} />
    </div>
    <div>
      <Stats bind:model={draft} stats={keysOf(STATS)} />
      <p class="sbg-hint">{t('sbg.profile.defenceHint')}</p>
    </div>
    <div class="sbg-pair">
      <MountChoice bind:model={draft} />
      <Choice
        label={t('sbg.profile.missile')}
        none={t('sbg.none')}
        options={keysOf(MISSILES)}
        name={(missile) => t(`sbg.missile.${missile}`)}
        bind:value={draft.missile}
      />
      {#each ['keywords', 'wargear'] as const as field (field)}
        <label class="sbg-field">
          <span>{t(`sbg.profile.${field}`)}</span>
          <input bind:value={draft[field]} maxlength={LONGEST_LINE} />
        </label>
      {/each}
    </div>
    <Chips
      label={t('sbg.profile.addRule')}
      groups={[
        { title: t('sbg.profile.counted'), options: COUNTED_RULES },
        { title: t('sbg.profile.noted'), options: NOTED_RULES },
      ]}
      name={(rule) => t(`sbg.rule.${rule}`)}
      explain={(rule) => t(`sbg.rule.${rule}.text`)}
      bind:values={draft.rules}
    />
    {#if draft.hero}
      <Chips
        label={t('sbg.profile.addAction')}
        groups={[
          { options: keysOf(HEROIC_ACTIONS).filter((one) => !EVERY_HERO_HAS.includes(one)) },
        ]}
        name={(action) => t(`sbg.action.${action}`)}
        explain={(action) => t(`sbg.action.${action}.text`)}
        bind:values={draft.actions}
      />
      {#each draft.powers as known, at (known.power)}
        {const name = $derived(t(`sbg.power.${known.power}`))}
        <div class="sbg-row power" role="group" aria-label={name}>
          <b>{name}</b>
          <NumberField
            label={t('sbg.profile.range')}
            range={POWER_RANGE}
            bind:value={known.range}
          />
          <NumberField
            label={t('sbg.profile.cast')}
            range={CASTING_VALUE}
            bind:value={known.cast}
          />
          <button
            type="button"
            class="quiet icon"
            aria-label={t('sbg.remove', { name })}
            onclick={() => draft.powers.splice(at, 1)}
          >
            <X />
          </button>
        </div>
      {/each}
      <div>
        <Adder
          quiet
          label={t('sbg.profile.addPower')}
          groups={[{ options: unusedPowers }]}
          name={(power) => t(`sbg.power.${power}`)}
          onadd={(power) => draft.powers.push({ power, range: 12, cast: 4 })}
        />
        <Problem problem={problems.powers} />
      </div>
    {/if}
    <label class="sbg-field">
      <span>{t('sbg.profile.notes')}</span>
      <textarea rows="2" bind:value={draft.notes} maxlength={LONGEST_NOTES}></textarea>
    </label>
  </form>
  {#snippet actions()}
    <button onclick={onclose}>{t('ui.cancel')}</button>
    <button class="primary" type="submit" form={id}>{t('sbg.profile.save')}</button>
  {/snippet}
</Dialog>

<style>
  .power b {
    flex: 0 1 16rem;
    padding-bottom: var(--space-1);
  }
  textarea {
    resize: vertical;
  }
</style>
