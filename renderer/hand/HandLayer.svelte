<!-- @component How the hand tools are reached: a right click, the H key, and dragging a card. -->
<script lang="ts">
  import type { Place } from '#shared/game/hand.ts';
  import { t } from '../app/i18n.ts';
  import { cardName } from '../table/words.ts';
  import AddCardDialog from './AddCardDialog.svelte';
  import { dropAt, subjectAt } from './drop.ts';
  import HandMenu from './HandMenu.svelte';
  import { destinations, isSamePlace, placeOf } from './items.ts';
  import { useHandTools } from './tools.svelte.ts';

  const tools = useHandTools();
  const { game } = tools;
  let dragged: number | undefined;
  let landing = $state.raw<{ label: string; box: DOMRect; land: () => void }>();

  function openAt(target: EventTarget | null): boolean {
    const found = subjectAt(target);
    if (found) tools.open(...found);
    return found !== undefined;
  }

  // A right click waits for its release, which would close a menu that the press had opened.
  const SECONDARY = 2;

  function onclick({ target }: MouseEvent): void {
    const [subject, anchor] = subjectAt(target) ?? [];
    const isInert = subject?.kind === 'seat' || anchor?.ariaDisabled === 'true';
    if (subject && anchor && isInert) tools.open(subject, anchor);
  }

  function onkeydown(event: KeyboardEvent): void {
    const isTyping =
      event.target instanceof Element && event.target.closest('input, select, textarea');
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (event.key === 'Escape' && tools.aim) {
      event.stopPropagation();
      tools.aim = undefined;
    } else if (event.key.toLowerCase() === 'h' && !isShortcut && !isTyping && !tools.menu) {
      if (openAt(event.target) || document.querySelector('[role=dialog]')) return;
      document.querySelector<HTMLElement>('[data-tools]')?.click();
    }
  }

  function labelOf(to: Place): string {
    if ('host' in to)
      return t('tools.attachTo', { card: cardName(game, game.viewOf(to.host)?.card) });
    if (to.zone === 'deck') return t(to.where === 'top' ? 'tools.drop.top' : 'tools.drop.shuffled');
    return (
      destinations(tools).find(
        ([, each]) => each.zone === to.zone && (!('seat' in to) || isSamePlace(each, to)),
      )?.[0] ?? ''
    );
  }

  function ondragover(event: DragEvent): void {
    const card = game.viewOf(dragged);
    const [to, element] = (card && dropAt(tools, card.handle, event)) ?? [];
    landing = undefined;
    if (!card || !to || !element || isSamePlace(placeOf(game.view, card), to)) return;
    event.preventDefault();
    const box = element.getBoundingClientRect();
    // A card that can be played is played, and paid for, rather than moved.
    const play = game.optionsOn(card.handle).find(({ id }) => id.startsWith('play:'));
    landing =
      play && (to.zone === 'play' || to.zone === 'attached')
        ? { box, label: t('table.playCard'), land: () => game.pick(play) }
        : {
            box,
            label: labelOf(to),
            land: () => tools.use({ tool: 'move', cards: [card.handle], to }),
          };
  }

  function ondragstart({ target }: DragEvent): void {
    const [subject] = subjectAt(target) ?? [];
    dragged = subject?.kind === 'card' && game.prompt ? subject.handle : undefined;
  }

  function ondrop(): void {
    landing?.land();
    landing = dragged = undefined;
  }
</script>

<svelte:window
  onauxclick={({ button, target }) => button === SECONDARY && openAt(target)}
  oncontextmenu={({ button, target }) => button !== SECONDARY && openAt(target)}
  {onclick}
  onkeydowncapture={onkeydown}
  {ondragstart}
  ondragenter={ondragover}
  {ondragover}
  {ondrop}
  ondragend={() => (landing = dragged = undefined)}
/>

{#each tools.menu && !tools.menu.anchor.closest('[role=dialog]') ? [tools.menu] : [] as menu (menu)}
  <HandMenu {menu} />
{/each}
{#if tools.isAddingCard}<AddCardDialog />{/if}
{#if tools.aim}
  <p class="aim popover" role="status">
    {tools.aim.label}
    <button class="small" onclick={() => (tools.aim = undefined)}>
      {t('table.backOut')} <kbd aria-hidden="true">{t('table.key.escape')}</kbd>
    </button>
  </p>
{/if}
{#if landing}
  {const { x, y, width, height } = $derived(landing.box)}
  <div style:left="{x}px" style:top="{y}px" style:width="{width}px" style:height="{height}px">
    <b>{landing.label}</b>
  </div>
{/if}

<style>
  .aim {
    position: fixed;
    bottom: 0.4rem;
    left: 0.5rem;
    right: 18rem;
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: 3.4rem;
    padding-block: 0;
    border: 2px solid var(--picked);
    font: 700 1.2rem var(--serif);
  }
  .aim button {
    font-family: var(--sans);
  }
  div {
    position: fixed;
    z-index: 40;
    border: 2px dashed var(--picked);
    border-radius: var(--radius-large);
    background: color-mix(in srgb, var(--picked) 14%, transparent);
    pointer-events: none;
  }
  b {
    position: absolute;
    bottom: 100%;
    padding: 0 var(--space-2);
    border-radius: var(--radius);
    background: var(--picked);
    color: var(--ink);
    font-size: var(--text-small);
    white-space: nowrap;
  }
</style>
