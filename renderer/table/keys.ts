import type { Game } from './game.svelte.ts';
import { toggleFullControl } from './stops.svelte.ts';
import { buttonOptions } from './words.ts';

const ARROWS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Moves the focus to the nearest card or pile in a direction; at first, to a lit card. */
function moveFocus([dx, dy]: [number, number]): void {
  const scope = document.querySelector('[data-tray]') ?? document.querySelector('[data-board]');
  const targets = [
    ...(scope?.querySelectorAll<HTMLElement>('[data-handle], button[data-pile]') ?? []),
  ];
  const from = targets.find((target) => target === document.activeElement)?.getBoundingClientRect();
  if (!from) return (targets.find((target) => 'lit' in target.dataset) ?? targets[0])?.focus();

  const ahead = targets.flatMap((target) => {
    const box = target.getBoundingClientRect();
    const [x, y] = [box.x - from.x, box.y + box.height / 2 - from.y - from.height / 2];
    const inRow = Math.abs(y) < Math.max(from.height, box.height) / 2;
    const along = x * dx + y * dy;
    if (along <= 0 || inRow !== (dx !== 0)) return [];
    return { target, distance: 20 * along + Math.abs(x * dy + y * dx) };
  });
  ahead.sort((a, b) => a.distance - b.distance)[0]?.target.focus();
}

function commandFor(game: Game, event: KeyboardEvent): (() => void) | undefined {
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    if (key === 'y' || (key === 'z' && event.shiftKey)) return () => game.redo();
    return key === 'z' ? () => game.undo() : undefined;
  }
  const arrow = ARROWS[event.key];
  if (arrow) return () => moveFocus(arrow);
  // A key held down must not answer prompts that nobody has read.
  if (event.repeat) return key === ' ' ? () => {} : undefined;
  if (key === ' ') return () => game.confirm();
  if (key === 'escape') return () => (game.callout ? (game.callout = undefined) : game.backOut());
  if (key === 'a') return () => game.toggleAll();
  if (key === 'i') return () => void game.askForHint();
  if (key === 'f') return toggleFullControl;
  // By position, since a French keyboard's digits need Shift.
  const digit = /^(?:Digit|Numpad)([1-9])$/.exec(event.code)?.[1];
  const option = digit && buttonOptions(game)[Number(digit) - 1];
  return option ? () => game.pick(option) : undefined;
}

/** The table's keys, which give way to any dialog, menu or field. */
export function handleKey(game: Game, event: KeyboardEvent): void {
  if (event.altKey || document.querySelector('[role=dialog], [popover=auto]:popover-open')) return;
  if (event.target instanceof Element && event.target.closest('input, select, textarea')) return;
  const command = commandFor(game, event);
  if (!command) return;
  event.preventDefault();
  command();
}
