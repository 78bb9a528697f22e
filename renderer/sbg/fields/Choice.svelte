<script lang="ts" generics="Value extends string | null">
  import type { Message } from '#shared/messages/message.ts';
  import Problem from './Problem.svelte';

  interface Props {
    label: string;
    value: Value;
    options: readonly NonNullable<Value>[];
    name: (option: NonNullable<Value>) => string;
    /** The name of `null`, where that is a choice. */
    none?: string;
    problem?: Message;
  }

  let { label, value = $bindable(), options, name, none, problem }: Props = $props();

  const id = $props.id();
</script>

<div class="sbg-field wide">
  <label for={id}>{label}</label>
  <select {id} bind:value aria-invalid={!!problem} aria-describedby={problem && `${id}-problem`}>
    {#if none}<option value={null}>{none}</option>{/if}
    {#each options as option (option)}<option value={option}>{name(option)}</option>{/each}
  </select>
</div>
<Problem id="{id}-problem" {problem} />
