import { tick } from 'svelte';

/** Hands the focus on once the page has changed, for a control that removes or replaces itself. */
export async function focusOn(selector: string): Promise<void> {
  await tick();
  document.querySelector<HTMLElement>(`.sbg ${selector}`)?.focus();
}
