/** Moves the focus into a new screen, unless that screen has put it somewhere itself. */
export function takeFocus(main: HTMLElement): void {
  queueMicrotask(() => {
    if (main !== document.activeElement && main.contains(document.activeElement)) return;
    // The part that scrolls, so that the arrow and page keys move it.
    const target = main.querySelector<HTMLElement>(':scope > .page') ?? main;
    if (!target.hasAttribute('tabindex')) target.tabIndex = -1;
    target.focus({ preventScroll: true });
  });
}
