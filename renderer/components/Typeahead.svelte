<!-- @component A text field that suggests as one types, and takes any other text too. -->
<script lang="ts" module>
  import type { Sphere } from '#shared/cards/card.ts';

  export interface Suggestion<Value> {
    value: Value;
    label: string;
    hint?: string;
    sphere?: Sphere;
    /** Other words that find it, such as its name in another language. */
    also?: string;
  }
</script>

<script lang="ts" generics="Value">
  import { bestMatches } from '#shared/text/best-matches.ts';
  import { fold } from '#shared/text/fold.ts';
  import { t } from '../app/i18n.ts';
  import Icon from './Icon.svelte';

  interface Props {
    label: string;
    placeholder?: string;
    /** What it shows until the player types. */
    text: string;
    suggestions: readonly Suggestion<Value>[];
    /** Leaving the field takes the marked suggestion, as Enter does, rather than the text. */
    eager?: boolean;
    required?: boolean;
    /** `value` is absent for text that is taken as typed. */
    onpick: (text: string, value?: Value) => void;
  }

  let { label, placeholder, text, suggestions, eager, required, onpick }: Props = $props();

  const SHOWN = 50;
  const id = $props.id();
  let input: HTMLInputElement;
  let typed = $state<string>();
  let isOpen = $state(false);
  let marked = $state(0);

  const wanted = $derived(typed?.trim() ?? '');
  const found = $derived(isOpen ? bestMatches(suggestions, wanted).slice(0, SHOWN) : []);
  const exact = $derived(found.find((each) => fold(each.label) === fold(wanted)));
  const rows = $derived<(Partial<Suggestion<Value>> & { label: string })[]>(
    wanted && !exact ? [...found, { label: wanted, hint: t('questLog.asTyped') }] : found,
  );
  const isShown = $derived(isOpen && rows.length > 0);

  export function focus(): void {
    input.focus();
  }

  function open(at: number): void {
    isOpen = true;
    marked = at;
  }

  function close(row?: (typeof rows)[number]): void {
    typed = undefined;
    isOpen = false;
    if (row) onpick(row.label, row.value);
  }

  function leave(): void {
    if (typed === undefined) close();
    else close((eager ? rows[marked] : exact) ?? { label: wanted });
  }

  function onkeydown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      open(isShown ? (Math.max(marked, -step) + step + rows.length) % rows.length : 0);
    } else if (event.key === 'Enter' && isShown && rows[marked]) {
      close(rows[marked]);
    } else if (event.key === 'Escape' && isShown) {
      close();
      // Or it would close the dialog around the field as well.
      event.stopPropagation();
    } else {
      if (event.key === 'Enter') leave();
      return;
    }
    event.preventDefault();
  }
</script>

<input
  bind:this={input}
  role="combobox"
  aria-label={label}
  aria-autocomplete="list"
  aria-expanded={isShown}
  aria-controls={id}
  aria-activedescendant={isShown && marked >= 0 ? `${id}-${marked}` : undefined}
  autocomplete="off"
  spellcheck="false"
  {placeholder}
  {required}
  style:anchor-name="--{id}"
  bind:value={() => typed ?? text, (value) => ((typed = value), open(value.trim() ? 0 : -1))}
  onkeydowncapture={onkeydown}
  onfocus={() => input.select()}
  onclick={() => isOpen || open(-1)}
  onblur={leave}
/>
{#if isShown}
  <div
    {id}
    class="popover"
    popover="manual"
    role="listbox"
    tabindex="-1"
    aria-label={label}
    style:position-anchor="--{id}"
    onmousedown={(event) => event.preventDefault()}
    {@attach (list) => list.showPopover()}
  >
    {#each rows as row, at (at)}
      <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus (the field has the keys) -->
      <div
        id="{id}-{at}"
        role="option"
        aria-selected={at === marked}
        onclick={() => close(row)}
        {@attach (option) => void (at === marked && option.scrollIntoView({ block: 'nearest' }))}
      >
        {#if row.sphere}<Icon name={row.sphere} label={t(`sphere.${row.sphere}`)} tinted />{/if}
        <span>{row.label}</span>
        {#if row.hint}<small class="muted">{row.hint}</small>{/if}
      </div>
    {/each}
  </div>
{/if}

<style>
  input {
    width: 100%;
    min-width: 0;
    text-overflow: ellipsis;
  }
  .popover {
    position-area: bottom span-right;
    position-try-fallbacks:
      flip-inline,
      flip-block,
      flip-block flip-inline;
    inset: auto;
    min-width: anchor-size(width);
    max-width: 40rem;
    max-height: 16rem;
    margin: 2px 0;
    padding: var(--space-1);
    border-radius: var(--radius);
    color: inherit;
  }
  [role='option'] {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius);
    white-space: nowrap;
    cursor: pointer;
  }
  [role='option']:hover {
    background: var(--hover);
  }
  [role='option'][aria-selected='true'] {
    background: var(--accent-soft);
  }
  span,
  small {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  small {
    flex-shrink: 100;
    margin-left: auto;
    padding-left: var(--space-3);
  }
</style>
