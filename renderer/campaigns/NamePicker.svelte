<!-- @component Picks something by name, or takes the name as typed. It empties after each pick. -->
<script lang="ts" generics="Item">
  import { Combobox } from 'bits-ui';
  import type { Snippet } from 'svelte';
  import { LIMITS, nameKey } from '#shared/campaign/entries.ts';
  import { fold } from '#shared/text/fold.ts';
  import { t } from '../app/i18n.ts';

  interface Props {
    label: string;
    placeholder?: string;
    items: readonly Item[];
    /** Every name that finds an item. */
    namesOf: (item: Item) => (string | undefined)[];
    onpick: (item: Item) => void;
    ontyped: (name: string) => void;
    row: Snippet<[Item]>;
  }

  let { label, placeholder = label, items, namesOf, onpick, ontyped, row }: Props = $props();

  const SHOWN = 8;
  let text = $state('');
  let wanted = $state(false);

  /** 0 for the whole name, 1 for its start, 2 for a part of it. */
  function rankOf(item: Item, query: string): number {
    const ranks = namesOf(item).map((name = '') => {
      const key = nameKey(name);
      return key === query ? 0 : key.startsWith(query) ? 1 : key.includes(query) ? 2 : Infinity;
    });
    return Math.min(...ranks);
  }

  const query = $derived(fold(text));
  const found = $derived(
    query
      ? items
          .map((item) => ({ item, rank: rankOf(item, query) }))
          .filter(({ rank }) => rank < Infinity)
          .sort((a, b) => a.rank - b.rank)
          .slice(0, SHOWN)
      : [],
  );
  const isKnown = $derived(found[0]?.rank === 0);

  function pick(value: string): void {
    const [chosen, name] = [found[Number(value)], text.trim()];
    text = '';
    if (chosen) onpick(chosen.item);
    else if (name) ontyped(name);
  }

  /** A name that is typed and then left counts too, or it would be lost on saving. */
  function leave(): void {
    if (document.hasFocus()) queueMicrotask(() => pick(isKnown ? '0' : 'typed'));
  }
</script>

<Combobox.Root
  type="single"
  bind:value={() => '', pick}
  bind:open={() => wanted && query !== '', (open) => (wanted = open)}
>
  <Combobox.Input
    oninput={(event) => ([text, wanted] = [event.currentTarget.value, true])}
    onblur={leave}
  >
    {#snippet child({ props })}
      <input
        {...props}
        value={text}
        aria-label={label}
        {placeholder}
        maxlength={LIMITS.name}
        spellcheck="false"
      />
    {/snippet}
  </Combobox.Input>
  <Combobox.Portal>
    <Combobox.Content
      class="popover campaign-menu"
      align="start"
      sideOffset={4}
      aria-label={label}
      onmousedown={(event) => event.preventDefault()}
    >
      {#each found as { item }, at (at)}
        <Combobox.Item value={String(at)}>{@render row(item)}</Combobox.Item>
      {/each}
      {#if !isKnown}
        <Combobox.Item value="typed">{t('campaigns.asTyped', { name: text.trim() })}</Combobox.Item>
      {/if}
    </Combobox.Content>
  </Combobox.Portal>
</Combobox.Root>

<style>
  input {
    flex: 1;
    min-width: 9rem;
  }
</style>
