<!-- @component A model to choose and adjust. Changes here never touch the saved profile. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Model, Stat } from '#shared/sbg/profile.ts';
  import type { Rule } from '#shared/sbg/tables.ts';
  import { t } from '../../app/i18n.ts';
  import Chips from '../fields/Chips.svelte';
  import Stats from '../fields/Stats.svelte';
  import { copyOf, isInBattle, modelGroups } from './models.ts';

  interface Props {
    model: Model;
    /** Its part in the question, such as "Target". */
    title?: string;
    stats: Stat[];
    /** The special rules that matter here. */
    rules: Rule[];
    onpick?: (model: Model) => void;
    /** Beside the list of models. */
    beside?: Snippet;
    children?: Snippet;
  }

  let { model = $bindable(), title, stats, rules, onpick, beside, children }: Props = $props();

  const id = $props.id();
  const groups = $derived(modelGroups());
  const models = $derived(groups.flatMap((group) => group.models));
  const listed = $derived(models.some((other) => other.id === model.id));

  function pick(chosen: string): void {
    const source = models.find((other) => other.id === chosen);
    if (!source) return;
    model = copyOf(source);
    onpick?.(source);
  }

  function setRules(chosen: Rule[]): void {
    model.rules = [...model.rules.filter((rule) => !rules.includes(rule)), ...chosen];
  }
</script>

<div class="panel sbg-stack card" role="group" aria-label={title ?? model.name}>
  <div class="sbg-row">
    <div class="sbg-field wide">
      <label for={id}>{title ?? t('sbg.model.pick')}</label>
      <select {id} bind:value={() => model.id, pick}>
        {#if !listed}<option value={model.id}>{model.name}</option>{/if}
        {#each groups as group, at (at)}
          <optgroup label={group.title}>
            {#each group.models as each (each.id)}<option value={each.id}>
                {each.name}
              </option>{/each}
          </optgroup>
        {/each}
      </select>
    </div>
    {@render beside?.()}
  </div>
  {#key model.id}<Stats bind:model {stats} />{/key}
  {#if isInBattle(model)}
    <p class={listed ? 'sbg-hint' : 'sbg-problem'}>
      {t(listed ? 'sbg.model.live' : 'sbg.model.gone')}
    </p>
  {/if}
  {@render children?.()}
  {#if rules.length > 0}
    <Chips
      label={t('sbg.profile.addRule')}
      groups={[{ options: rules }]}
      name={(rule) => t(`sbg.rule.${rule}`)}
      explain={(rule) => t(`sbg.rule.${rule}.text`)}
      bind:values={() => model.rules.filter((rule) => rules.includes(rule)), setRules}
    />
  {/if}
</div>

<style>
  .card {
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3) var(--space-3);
    border-top: 3px solid var(--side, var(--line-strong));
  }
  select {
    font: 700 1.1rem var(--serif);
    min-height: 2.2rem;
  }
  option,
  optgroup {
    font: 1rem var(--sans);
  }
</style>
