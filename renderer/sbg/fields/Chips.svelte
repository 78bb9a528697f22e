<!-- @component A list of rules or actions, to add to and take from. -->
<script lang="ts" generics="Value extends string">
  import X from '@lucide/svelte/icons/x';
  import { t } from '../../app/i18n.ts';
  import Adder from './Adder.svelte';

  interface Props {
    label: string;
    values: Value[];
    groups: { title?: string; options: readonly Value[] }[];
    name: (option: Value) => string;
    explain: (option: Value) => string;
  }

  let { label, values = $bindable(), groups, name, explain }: Props = $props();

  const unused = $derived(
    groups.map(({ title, options }) => ({
      title,
      options: options.filter((option) => !values.includes(option)),
    })),
  );
</script>

<div>
  {#each values as value (value)}
    <button
      type="button"
      class="plain sbg-tag"
      title={explain(value)}
      aria-label={t('sbg.remove', { name: name(value) })}
      onclick={() => (values = values.filter((other) => other !== value))}
    >
      {name(value)}<X />
    </button>
  {/each}
  <Adder quiet {label} groups={unused} {name} onadd={(value) => (values = [...values, value])} />
</div>

<style>
  div,
  button {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1);
  }
</style>
