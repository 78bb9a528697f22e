import type { Attachment } from 'svelte/attachments';
import type { Card } from '#shared/cards/card.ts';

interface Preview {
  card: Card;
  art: string | undefined;
  anchor: HTMLElement;
}

let current = $state.raw<Preview>();

export function preview(): Preview | undefined {
  return current;
}

/** `{@attach previews(card)}` shows the card large while its element has the pointer or the focus. */
export function previews(card: Card, art?: string): Attachment<HTMLElement> {
  return (anchor) => {
    const listening = new AbortController();
    const on = (type: string, listener: () => void): void =>
      anchor.addEventListener(type, listener, { signal: listening.signal });
    const show = (): void => void (current = { card, art, anchor });
    const hide = (): void => {
      if (current?.anchor === anchor) current = undefined;
    };
    on('pointerenter', show);
    on('focusin', () => anchor.matches(':focus-visible, :has(:focus-visible)') && show());
    on('pointerleave', hide);
    // Focus also leaves while Svelte is removing the element, when state may not change.
    on('focusout', () => queueMicrotask(hide));
    return () => {
      listening.abort();
      queueMicrotask(hide);
    };
  };
}
