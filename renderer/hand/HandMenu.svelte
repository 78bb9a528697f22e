<!-- @component The open menu of hand tools, beside what it is about. -->
<script lang="ts">
  import { t } from '../app/i18n.ts';
  import CardMenu from './CardMenu.svelte';
  import DeckMenu from './DeckMenu.svelte';
  import IntoDecks from './IntoDecks.svelte';
  import SeatMenu from './SeatMenu.svelte';
  import TableMenu from './TableMenu.svelte';
  import { useHandTools, type HandTools } from './tools.svelte.ts';

  let { menu }: { menu: NonNullable<HandTools['menu']> } = $props();

  const GAP = 8;
  const tools = useHandTools();
  const { game } = tools;
  const subject = $derived(menu.subject);

  /** It is placed once, so that it stays under the pointer while its card turns or moves. */
  function show(element: HTMLElement): void {
    element.showPopover();
    const from = menu.anchor.getBoundingClientRect();
    const { width, height } = element.getBoundingClientRect();
    const x = from.right + GAP + width < innerWidth ? from.right + GAP : from.left - GAP - width;
    const y = Math.min(
      subject.kind === 'table' ? from.bottom : from.top,
      innerHeight - height - GAP,
    );
    element.style.left = `${Math.max(GAP, x)}px`;
    element.style.top = `${Math.max(GAP, y)}px`;
    element.focus();
  }

  function moveFocus(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!by || event.target instanceof HTMLSelectElement) return;
    event.preventDefault();
    const controls = [...event.currentTarget.querySelectorAll<HTMLElement>('button:enabled')];
    const at = controls.findIndex((control) => control === document.activeElement);
    controls.at((at + by) % controls.length)?.focus();
  }
</script>

<div
  class="popover"
  popover="auto"
  role="toolbar"
  tabindex="-1"
  aria-label={t('tools.title')}
  data-hand-menu
  onkeydown={moveFocus}
  ontoggle={(event) =>
    event.newState === 'closed' && tools.menu === menu && (tools.menu = undefined)}
  {@attach show}
>
  {#if subject.kind === 'card'}
    {const view = $derived(game.viewOf(subject.handle))}
    {#if view}<CardMenu {view} />{/if}
  {:else if subject.kind === 'deck'}
    <DeckMenu deck={subject.deck} />
  {:else if subject.kind === 'pile'}
    {const cards = $derived(
      [...game.places].filter(([, { pile }]) => pile === subject.id).map(([handle]) => handle),
    )}
    <section class="wide">
      <h3 class="eyebrow">{t('tools.moveAll')}</h3>
      {#if cards.length}
        <IntoDecks moveTo={(to) => ({ tool: 'move', cards, to })} />
      {:else}
        <p class="muted">{t('table.pile.empty')}</p>
      {/if}
    </section>
  {:else if subject.kind === 'seat'}
    <SeatMenu seat={subject.seat} />
  {:else}
    <TableMenu anchor={menu.anchor} />
  {/if}
</div>

<style>
  div {
    inset: auto;
    max-height: calc(100vh - 16px);
    margin: 0;
    padding: var(--space-2) 0;
    color: var(--text);
    font-size: var(--text-small);
    line-height: 1.25;
    user-select: none;
  }
  div:popover-open {
    display: flex;
    align-items: stretch;
  }
  div :global(section) {
    display: flex;
    flex-direction: column;
    width: 14.2rem;
    padding: 0 var(--space-1);
  }
  div :global(section.wide) {
    width: 18.5rem;
  }
  div :global(section + section) {
    border-left: 1px solid var(--line);
  }
  div :global(section > :is(h2, h3, p, label)) {
    padding: var(--space-1) var(--space-2);
  }
  div :global(section > h2) {
    font-size: 1.15rem;
  }
  div :global(section > h3:not(:first-child)) {
    margin-top: var(--space-1);
  }
  div :global(section > :is(select, form)) {
    margin: 2px var(--space-2);
  }
  div :global(section > select),
  div :global(section > form input) {
    min-height: 1.9em;
    padding-block: 0;
  }
  div :global(section > form input) {
    width: 100%;
  }
</style>
