<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import X from '@lucide/svelte/icons/x';
  import type { Message } from '#shared/messages/message.ts';
  import { canFormShieldwall, isMonster, type Model, type Stat } from '#shared/sbg/profile.ts';
  import {
    FIGHT_ACTIONS,
    MIGHT_POLICIES,
    MOST_MODELS_A_SIDE,
    STANCES,
    type Fighter,
  } from '#shared/sbg/rules/fight.ts';
  import { BRUTAL_ATTACKS, SPECIAL_STRIKES, type Rule } from '#shared/sbg/tables.ts';
  import { t } from '../../app/i18n.ts';
  import Check from '../fields/Check.svelte';
  import Choice from '../fields/Choice.svelte';
  import MountChoice from '../fields/MountChoice.svelte';
  import NumberField from '../fields/NumberField.svelte';
  import ModelCard from './ModelCard.svelte';

  interface Props {
    fighter: Fighter;
    problem: (field: keyof Fighter) => Message | undefined;
    /** Whether an enemy wounds against Courage. */
    needsCourage: boolean;
    onraise?: () => void;
    onremove?: () => void;
  }

  let { fighter = $bindable(), problem, needsCourage, onraise, onremove }: Props = $props();

  const STATS: Stat[] = ['fight', 'strength', 'defence', 'attacks', 'wounds', 'might', 'fate'];
  const SWORN: Rule[] = ['hatred', 'ancientEnemies', 'baneWeapon'];
  // prettier-ignore
  const RULES: Rule[] = [
    ...SWORN, 'backstabbers', 'baneOfKings', 'bladesOfTheDead', 'burly', 'elvenMade', 'expertRider',
    'horseLord', 'lance', 'masterForged', 'mightyBlow', 'mightyHero', 'monstrousCharge', 'poisoned',
    'unyielding', 'venom', 'shieldwall', 'oneRing', 'willOfEvil', 'harbinger', 'ancientEvil',
  ];

  const { model } = $derived(fighter);
  const flags = $derived.by(() => {
    const { mount, rules } = model;
    const offered = [
      ['charged', !!mount || rules.includes('monstrousCharge')],
      ['trapped', true],
      ['prone', true],
      ['transfixed', true],
      ['bannerBearer', true],
      ['encumbered', fighter.stance === 'pike'],
      ['hatedFoe', rules.some((rule) => SWORN.includes(rule))],
      ['mountFirst', !!mount],
      ['inShieldwall', canFormShieldwall(model)],
      ['wearsRing', rules.includes('oneRing')],
      ['stopped', fighter.manoeuvre === 'hurl'],
    ] as const;
    return offered.flatMap(([flag, applies]) => (applies ? [flag] : []));
  });

  /** Drops the choices that the new model does not have. */
  function onpick(picked: Model): void {
    if (picked.hero) fighter.count = 1;
    else fighter.action = null;
    if (!isMonster(picked) && BRUTAL_ATTACKS.some((attack) => attack === fighter.manoeuvre))
      fighter.manoeuvre = null;
  }
</script>

<ModelCard
  bind:model={fighter.model}
  stats={needsCourage ? [...STATS, 'courage'] : STATS}
  rules={RULES}
  {onpick}
>
  {#snippet beside()}
    {#if !model.hero}
      <NumberField
        label={t('sbg.fight.count')}
        range={[1, MOST_MODELS_A_SIDE]}
        bind:value={fighter.count}
      />
    {/if}
    {#if onremove}
      <div>
        {#if onraise}
          {const label = $derived(t('sbg.fight.moveUp', { name: model.name }))}
          <button class="quiet icon" aria-label={label} title={label} onclick={onraise}>
            <ArrowUp />
          </button>
        {/if}
        <button
          class="quiet icon"
          aria-label={t('sbg.remove', { name: model.name })}
          onclick={onremove}
        >
          <X />
        </button>
      </div>
    {/if}
  {/snippet}
  <div class="sbg-row choices">
    <Choice
      label={t('sbg.fight.stance')}
      options={STANCES}
      name={(stance) => t(`sbg.stance.${stance}`)}
      problem={problem('stance')}
      bind:value={fighter.stance}
    />
    <Choice
      label={t('sbg.fight.manoeuvre')}
      none={t('sbg.none')}
      options={isMonster(model) ? [...BRUTAL_ATTACKS, ...SPECIAL_STRIKES] : SPECIAL_STRIKES}
      name={(manoeuvre) => t(`sbg.manoeuvre.${manoeuvre}`)}
      problem={problem('manoeuvre')}
      bind:value={fighter.manoeuvre}
    />
    <MountChoice bind:model={fighter.model} />
    {#if model.hero}
      <Choice
        label={t('sbg.fight.action')}
        none={t('sbg.none')}
        options={FIGHT_ACTIONS}
        name={(action) => t(`sbg.action.${action}`)}
        problem={problem('action')}
        bind:value={fighter.action}
      />
      <Choice
        label={t('sbg.fight.spendsMight')}
        options={MIGHT_POLICIES}
        name={(policy) => t(`sbg.spends.${policy}`)}
        bind:value={fighter.spendsMight}
      />
    {/if}
    {#if fighter.manoeuvre === 'hurl'}
      <NumberField label={t('sbg.fight.crossed')} range={[0, 12]} bind:value={fighter.crossed} />
    {/if}
  </div>
  {#if fighter.action === 'challenge' && !problem('action')}<p class="sbg-hint">
      {t('sbg.fight.challenge')}
    </p>{/if}
  <div class="sbg-row flags">
    {#each flags as flag (flag)}
      <Check label={t(`sbg.fight.${flag}`)} bind:checked={fighter[flag]} />
    {/each}
  </div>
</ModelCard>

<style>
  .choices {
    gap: var(--space-1) var(--space-2);
    font-size: var(--text-small);
  }
  .choices :global(.sbg-field.wide) {
    flex-basis: 30%;
  }
  .flags {
    row-gap: 0;
    font-size: var(--text-small);
  }
</style>
