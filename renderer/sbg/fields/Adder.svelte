<!-- @component A button that opens a list to add something from. -->
<script lang="ts" generics="Value extends string">
  import Plus from '@lucide/svelte/icons/plus';
  import { DropdownMenu } from 'bits-ui';
  import { language } from '../../app/i18n.ts';

  interface Props {
    label: string;
    groups: { title?: string; options: readonly Value[] }[];
    name: (option: Value) => string;
    onadd: (option: Value) => void;
    quiet?: boolean;
  }

  let { label, groups, name, onadd, quiet = false }: Props = $props();

  const sorted = (options: readonly Value[]): Value[] =>
    options.toSorted((a, b) => name(a).localeCompare(name(b), language()));
</script>

<DropdownMenu.Root>
  <DropdownMenu.Trigger
    class={['small', { quiet }]}
    disabled={groups.every(({ options }) => options.length === 0)}
  >
    <Plus />{label}
  </DropdownMenu.Trigger>
  <DropdownMenu.Portal>
    <DropdownMenu.Content
      class="popover sbg-adder"
      align="start"
      collisionPadding={8}
      preventScroll={false}
    >
      {#each groups as { title, options } (title)}
        <DropdownMenu.Group>
          {#if title}
            <DropdownMenu.GroupHeading class="eyebrow">{title}</DropdownMenu.GroupHeading>
          {/if}
          {#each sorted(options) as option (option)}
            <DropdownMenu.Item onSelect={() => onadd(option)}>{name(option)}</DropdownMenu.Item>
          {/each}
        </DropdownMenu.Group>
      {/each}
    </DropdownMenu.Content>
  </DropdownMenu.Portal>
</DropdownMenu.Root>

<style>
  :global {
    .popover.sbg-adder {
      max-height: min(28rem, var(--bits-floating-available-height));
      padding: var(--space-1);
      overflow-y: auto;
    }
    .sbg-adder :is([role='menuitem'], .eyebrow) {
      padding: var(--space-1) var(--space-3);
      border-radius: var(--radius);
      outline-offset: -2px;
      cursor: default;
    }
    .sbg-adder [data-highlighted] {
      background: var(--accent-soft);
    }
  }
</style>
