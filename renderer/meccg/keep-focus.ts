import { on } from 'svelte/events';

/** When the focused control goes, as a removed line's does, the focus passes to the nearest one left. */
export function keepFocus(root: HTMLElement): () => void {
  const controls = (): HTMLElement[] => [
    ...root.querySelectorAll<HTMLElement>('button:enabled, input, select, textarea'),
  ];
  let last: { control: HTMLElement; list: Element | null; among: HTMLElement[] } | undefined;

  const stop = on(root, 'focusin', ({ target: control }) => {
    if (control instanceof HTMLElement)
      last = { control, list: control.closest('ul'), among: controls() };
  });
  const observer = new MutationObserver(() => {
    if (!last || last.control.isConnected) return;
    const { control, list, among } = last;
    last = undefined;
    if (document.activeElement !== document.body) return;
    const at = among.indexOf(control);
    const left = [...among.slice(at + 1), ...among.slice(0, at).reverse(), ...controls()].filter(
      (other) => other.checkVisibility(),
    );
    (left.find((other) => list?.contains(other)) ?? left[0])?.focus({ preventScroll: true });
  });
  observer.observe(root, { childList: true, subtree: true });
  return () => {
    stop();
    observer.disconnect();
  };
}
